import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Item } from '../../../../../shared/games/armies/items.ts';
import { ItemIcon } from '../../figures/pictures.tsx';
import { itemName } from '../../item-name.ts';
import styles from './cards.module.css';

/** An item's picture, name and numbers. */
export const ItemFacts = ({ item, side }: { item: Item; side: Seat }): ReactNode => (
  <span className={styles.facts}>
    <ItemIcon item={item} side={side} />
    <span>
      <bdi className="clip">{itemName(item.name)}</bdi>{' '}
      <small>
        {t`${{ att: item.att }} att`} · {t`${{ def: item.def }} def`}
      </small>{' '}
      <small>{t`range ${{ range: item.range }} · radius ${{ radius: item.radius }}`}</small>
    </span>
  </span>
);
