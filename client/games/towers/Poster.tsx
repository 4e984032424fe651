import './pictures.css';
import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import { Icon } from '../../ui/Icon.tsx';
import { LOOKS, towerFigure } from './art.ts';

const MARCHERS = [
  ['6', '1'],
  ['G', 'F'],
] as const;

export function Poster(): ReactNode {
  return (
    <div className="towers-poster" aria-hidden="true">
      {SEATS.map((seat) => (
        <span key={seat} data-side={seat}>
          <Icon outline={towerFigure({ seat, place: 'main' })} />
          {MARCHERS[seat].map((code) => (
            <Icon key={code} outline={LOOKS[code].figure} />
          ))}
        </span>
      ))}
    </div>
  );
}
