import type { ReactNode } from 'react';
import type { Point } from '../../../../shared/games/impostor/grid.ts';
import type { Colour } from '../../../../shared/games/impostor/plan.ts';
import { COLOUR_VALUES } from '../art.ts';
import { CELL } from './layout.ts';
import styles from './BoardSvg.module.css';

export const lineThrough = (points: Point[]): string =>
  points.map(([x, y]) => `${x * CELL},${y * CELL}`).join(' ');

/** A whole route, as a faint dotted loop. */
export function RouteLine({ route, colour }: { route: Point[]; colour: Colour }): ReactNode {
  return (
    <polygon
      className={styles.route}
      data-part="impostor-trail"
      points={lineThrough(route)}
      stroke={COLOUR_VALUES[colour]}
    />
  );
}
