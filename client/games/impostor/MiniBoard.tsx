import type { ReactNode } from 'react';
import { SEATS } from '../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../shared/games/impostor/view.ts';
import { BoardSvg } from './field/BoardSvg.tsx';
import { Characters, charactersOn } from './field/Characters.tsx';
import { Floor } from './field/Floor.tsx';
import styles from './MiniBoard.module.css';

export function MiniBoard({ setup, view }: { setup: Setup; view: View }): ReactNode {
  return (
    <div className={styles.mini} aria-hidden="true">
      {SEATS.map((seat) => (
        <span key={seat} data-side={seat}>
          <BoardSvg>
            <Floor />
            <Characters characters={charactersOn(seat, setup, view)} hasNames={false} />
          </BoardSvg>
          <b>{view.boards[seat].score}</b>
        </span>
      ))}
    </div>
  );
}
