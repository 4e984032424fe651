import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Item } from '../../../shared/games/armies/items.ts';
import { compareNames } from '../../i18n/format.ts';
import { ItemIcon } from './figures/pictures.tsx';
import { itemName } from './item-name.ts';
import styles from './ItemIds.module.css';

/** The word that army text has for each item. In English there is nothing to look up. */
export function ItemIds({ items }: { items: readonly Item[] }): ReactNode {
  const renamed = items
    .map((item) => ({ item, name: itemName(item.name) }))
    .filter(({ item, name }) => name !== item.name)
    .sort((a, b) => compareNames(a.name, b.name));
  if (renamed.length === 0) return null;
  return (
    <>
      <p className="muted">{t`In army text, items are written in English:`}</p>
      <dl className={styles.ids} data-part="item-ids">
        {renamed.map(({ item, name }) => (
          <div key={item.name}>
            <dt>
              <ItemIcon item={item} /> {name}
            </dt>
            <dd>
              <code translate="no">{item.name}</code>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
