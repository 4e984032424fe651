import type { ReactNode } from 'react';
import { distance, isSamePoint, type Point } from '../../../../shared/games/impostor/grid.ts';
import type { Colour } from '../../../../shared/games/impostor/plan.ts';
import { COLOUR_VALUES } from '../art.ts';
import { tilesOf } from '../field/Floor.tsx';
import { placedAt } from '../field/layout.ts';
import { lineThrough } from '../field/RouteLine.tsx';
import { nextSteps } from './route-editing.ts';
import styles from './EditedRoute.module.css';

interface EditedRouteProps {
  route: Point[];
  colour: Colour;
  longestStep: number;
}

/** The route being edited, and the cells that its next step can reach. */
export function EditedRoute({ route, colour, longestStep }: EditedRouteProps): ReactNode {
  const [start, end] = [route[0], route.at(-1)];
  return (
    <g className={styles.route} color={COLOUR_VALUES[colour]}>
      <path
        className={styles.reachable}
        data-anywhere={!end}
        d={tilesOf(nextSteps(route, longestStep))}
      />
      <polyline points={lineThrough(route)} />
      {start && end && (
        <polyline
          className={styles.closingStep}
          data-open={distance(end, start) > longestStep}
          points={lineThrough([end, start])}
        />
      )}
      {route.map((point, index) => {
        // A cell that is visited twice shows its later number.
        if (route.slice(index + 1).some((later) => isSamePoint(later, point))) return null;
        return (
          <g key={index} style={placedAt(point)} data-end={index === route.length - 1}>
            <circle r="2.5" />
            <text>{index + 1}</text>
          </g>
        );
      })}
    </g>
  );
}
