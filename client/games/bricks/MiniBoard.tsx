import type { ReactNode } from 'react';
import type { View } from '../../../shared/games/bricks/view.ts';
import { BoardPreview } from './BoardPreview.tsx';
import styles from './MiniBoard.module.css';

export function MiniBoard({ view }: { view: View }): ReactNode {
  return (
    <div className={styles.mini}>
      {view.boards.map((board, seat) => (
        <div key={seat} data-side={seat}>
          <BoardPreview board={board} />
          {board.score}
        </div>
      ))}
    </div>
  );
}
