import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Army } from '../../../shared/games/armies/army.ts';
import { findItem } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { formatList } from '../../i18n/format.ts';
import { UnitPicture } from './figures/pictures.tsx';
import { itemName } from './item-name.ts';
import styles from './Thumbnail.module.css';

interface ThumbnailProps {
  loadout: Army;
  rules: Rules;
  side?: Seat;
}

export function Thumbnail({ loadout: { units }, rules, side = 0 }: ThumbnailProps): ReactNode {
  const label = units.map(({ items }) => formatList(items.map(itemName))).join(', ');
  return (
    <span
      className={styles.thumbnail}
      data-part="thumbnail"
      role="img"
      aria-label={label || t`No units`}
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
