import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat } from '../../../../shared/engine/seat.ts';
import { flightBetween } from '../scene/flight.ts';
import type { History } from '../scene/history.ts';
import { pointOf, type Layout } from '../scene/layout.ts';
import type { Formation } from '../scene/round.ts';
import type { UnitId } from './Plates.tsx';
import { attacksOf } from './unit-attacks.ts';
import styles from './AimLines.module.css';

interface AimLinesProps {
  unit: UnitId;
  history: History;
  formation: Formation;
  layout: Layout;
}

/** A line from a unit to each enemy that it hits. */
export function AimLines({ unit, history, formation, layout }: AimLinesProps): ReactNode {
  const { side } = unit;
  const enemy = otherSeat(side);
  const hits = attacksOf(unit, history).flatMap((attack) => attack.hits);
  const targets = new Set(hits.map(({ target }) => target.index));
  const from = pointOf(layout.spot(side, at(formation[side], unit.index).rank), side, 40, 60);
  return (
    <svg
      className={styles.lines}
      data-part="aim-lines"
      strokeWidth={4 * layout.scale}
      aria-hidden="true"
    >
      {[...targets].map((index) => {
        const to = pointOf(layout.spot(enemy, at(formation[enemy], index).rank), enemy, 0, 36);
        const { control } = flightBetween(from, to, 0.25, layout.ceiling);
        return (
          <g key={index}>
            <path d={`M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`} />
            <circle cx={to.x} cy={to.y} r={15 * layout.scale} />
          </g>
        );
      })}
    </svg>
  );
}
