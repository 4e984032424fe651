import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import { Icon } from '../../ui/Icon.tsx';
import { figureFor } from './art.ts';
import styles from './Poster.module.css';

const WEAPONS = [
  ['crossbow', 'wand', 'spear'],
  ['sword', 'cannon', 'crossbow'],
] as const;

export function Poster(): ReactNode {
  return (
    <div className={styles.poster} aria-hidden="true">
      {SEATS.map((side) => (
        <span key={side} data-side={side}>
          {WEAPONS[side].map((weapon) => (
            <Icon key={weapon} outline={figureFor([weapon])} />
          ))}
        </span>
      ))}
    </div>
  );
}
