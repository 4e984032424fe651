import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { ItemIcon } from './figures/pictures.tsx';
import { itemName } from './item-name.ts';
import market from './builder/market/Market.module.css';
import styles from './PriceList.module.css';

/** A custom table may have more than can be read from across a room. */
const MAX_ITEMS = 16;

/** The item table as a market with only pictures, names and prices, cheapest first. */
export function PriceList({ rules: { items } }: { rules: Pick<Rules, 'items'> }): ReactNode {
  const sorted = items.toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0));
  return (
    <section className={market.market} aria-label={t`Market`}>
      <ul className={styles.items}>
        {sorted.slice(0, MAX_ITEMS).map((item) => (
          <li key={item.name}>
            <ItemIcon item={item} />
            <bdi className="clip">{itemName(item.name)}</bdi>
            {item.price !== undefined && <b>{item.price}</b>}
          </li>
        ))}
      </ul>
    </section>
  );
}
