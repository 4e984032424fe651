import type { ReactNode } from 'react';
import type { Army } from '../../../shared/games/armies/army.ts';
import { Icon } from '../../ui/Icon.tsx';
import { itemIcon } from './art.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout: { units } }: { loadout: Army }): ReactNode {
  const label = units.map(({ items }) => items.join(' and ')).join(', ');
  return (
    <span
      className={styles.thumbnail}
      data-part="thumbnail"
      role="img"
      aria-label={label || 'No units'}
      title={label}
    >
      {units.map(({ items }, position) => (
        <span key={position}>
          {items.map((item, slot) => (
            <Icon key={slot} outline={itemIcon(item)} />
          ))}
        </span>
      ))}
    </span>
  );
}
