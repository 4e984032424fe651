import type { ReactNode } from 'react';
import type { Point } from '../../../../shared/games/impostor/grid.ts';
import type { Role } from '../../../../shared/games/impostor/tasks.ts';
import { placedAt } from './layout.ts';
import { lineThrough } from './RouteLine.tsx';
import styles from './BoardSvg.module.css';

interface TaskMarkProps {
  place: Point;
  role: Role;
  points: number;
}

export function TaskMark({ place, role, points }: TaskMarkProps): ReactNode {
  // Above the figure, or beside it where that would be off the board.
  const [x, y] = place[1] > 0 ? [0, -10] : [place[0] > 5 ? -9 : 9, 0];
  return (
    <g className={styles.taskMark} data-impostor-role={role} style={placedAt(place)}>
      <circle r="5.4" />
      <text x={x} y={y}>
        +{points}
      </text>
    </g>
  );
}

export function KillMark({ from, place }: { from: Point; place: Point }): ReactNode {
  return (
    <g className={styles.killMark}>
      <polyline points={lineThrough([from, place])} />
      <g style={placedAt(place)}>
        <path d="M-7 5Q-1-3 6-7 2-1-7 5zM-4 8Q2 1 8-3 4 3-4 8z" />
      </g>
    </g>
  );
}
