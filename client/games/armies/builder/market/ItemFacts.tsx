import type { ReactNode } from 'react';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Item } from '../../../../../shared/games/armies/items.ts';
import { ItemIcon } from '../../figures/pictures.tsx';
import styles from './cards.module.css';

/** An item's picture, name and numbers. */
export const ItemFacts = ({ item, side }: { item: Item; side: Seat }): ReactNode => (
  <span className={styles.facts}>
    <ItemIcon item={item} side={side} />
    <span>
      <bdi className="clip">{item.name}</bdi>{' '}
      <small>
        {item.att} att · {item.def} def
      </small>{' '}
      <small>
        range {item.range} · radius {item.radius}
      </small>
    </span>
  </span>
);
