import type { ReactNode } from 'react';
import { isInRange } from '../../../shared/games/armies/battle.ts';
import type { Item } from '../../../shared/games/armies/items.ts';
import { MAX_UNITS } from '../../../shared/games/armies/rules.ts';
import styles from './RangeDiagram.module.css';

export const POSITIONS = Array.from({ length: MAX_UNITS }, (_, position) => position);

const upTo = (last: number): string =>
  last === 0 ? 'position 0' : `positions 0 to ${Math.min(last, MAX_UNITS - 1)}`;

/** A row of dots for the positions that an item attacks from, and the positions that it hits. */
export function RangeDiagram({ item, position }: { item: Item; position?: number }): ReactNode {
  return (
    <span
      className={styles.diagram}
      role="img"
      aria-label={`attacks from ${upTo(item.range)}, hits ${upTo(item.radius)}`}
    >
      {POSITIONS.toReversed().map((own) => (
        <i key={own} data-lit={isInRange(item, own)} data-here={own === position} />
      ))}
      <b />
      {POSITIONS.map((enemy) => (
        <i key={enemy} className={styles.enemy} data-lit={enemy <= item.radius} />
      ))}
    </span>
  );
}
