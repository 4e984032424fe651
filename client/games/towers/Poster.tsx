import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_ART, towerIcon } from './art.ts';
import styles from './Poster.module.css';

const UNITS = [
  ['6', '1'],
  ['G', 'F'],
] as const;

export function Poster(): ReactNode {
  return (
    <div className={styles.poster} aria-hidden="true">
      {SEATS.map((seat) => (
        <span key={seat} data-side={seat}>
          <Icon outline={towerIcon({ seat, place: 'main' })} />
          {UNITS[seat].map((code) => (
            <Icon key={code} outline={CARD_ART[code].icon} />
          ))}
        </span>
      ))}
    </div>
  );
}
