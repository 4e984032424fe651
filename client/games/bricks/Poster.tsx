import type { ReactNode } from 'react';
import { KITS } from '../../../shared/games/bricks/kit.ts';
import { STANDARD } from '../../../shared/games/bricks/rules.ts';
import { sampleBoard } from './sample-board.ts';
import { BoardPreview } from './BoardPreview.tsx';
import styles from './Poster.module.css';

export function Poster(): ReactNode {
  return (
    <div className={styles.poster} aria-hidden="true">
      {KITS.map((kit, seat) => (
        <div key={kit} data-side={seat}>
          <BoardPreview board={sampleBoard(kit, STANDARD)} />
        </div>
      ))}
    </div>
  );
}
