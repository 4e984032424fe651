import type { ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Army } from '../../../shared/games/armies/army.ts';
import { findItem } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { UnitPicture } from './figures/pictures.tsx';
import styles from './Thumbnail.module.css';

interface ThumbnailProps {
  loadout: Army;
  rules: Rules;
  side?: Seat;
}

export function Thumbnail({ loadout: { units }, rules, side = 0 }: ThumbnailProps): ReactNode {
  const label = units.map(({ items }) => items.join(' and ')).join(', ');
  return (
    <span
      className={styles.thumbnail}
      data-part="thumbnail"
      role="img"
      aria-label={label || 'No units'}
      title={label}
    >
      {(side === 0 ? units.toReversed() : units).map(({ name, items }, index) => (
        <span key={index}>
          <UnitPicture
            unit={{ name, items: items.map((item) => findItem(rules.items, item) ?? item) }}
            side={side}
          />
        </span>
      ))}
    </span>
  );
}
