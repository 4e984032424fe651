import './pictures.css';
import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../shared/games/impostor/view.ts';
import { charactersOn } from './field/actors.ts';
import { Characters } from './field/Characters.tsx';
import { Floor } from './field/Floor.tsx';
import { VIEW_BOX } from './field/layout.ts';

export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  return (
    <div className="impostor-mini" aria-hidden="true">
      {SEATS.map((seat) => (
        <span key={seat} data-side={seat}>
          <svg className="impostor-field" viewBox={VIEW_BOX}>
            <Floor />
            <Characters characters={charactersOn(seat, setup, view)} hasNames={false} />
          </svg>
          <b>{view.boards[seat].score}</b>
        </span>
      ))}
    </div>
  );
}
