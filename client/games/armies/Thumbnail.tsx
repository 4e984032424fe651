import { useRef, type ReactNode } from 'react';
import type { Army } from '../../../shared/games/armies/army.ts';
import { UnitPicture } from './figures/pictures.tsx';
import { useSide } from './use-side.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ loadout: { units } }: { loadout: Army }): ReactNode {
  const root = useRef<HTMLSpanElement>(null);
  const side = useSide(root);
  const label = units.map(({ items }) => items.join(' and ')).join(', ');
  return (
    <span
      ref={root}
      className={styles.thumbnail}
      data-part="thumbnail"
      role="img"
      aria-label={label || 'No units'}
      title={label}
    >
      {(side === 0 ? units.toReversed() : units).map((unit, index) => (
        <span key={index}>
          <UnitPicture unit={unit} side={side} />
        </span>
      ))}
    </span>
  );
}
