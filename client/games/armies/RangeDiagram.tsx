import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Item } from '../../../shared/games/armies/items.ts';
import { MAX_UNITS } from '../../../shared/games/armies/rules.ts';
import styles from './RangeDiagram.module.css';

export const POSITIONS = Array.from({ length: MAX_UNITS }, (_, position) => position);

const FIGURE = 'm-2.2 -3.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0m-1 9q0 -6.5 3.2 -6.5t3.2 6.5z';
const ARROW = 'M-4.5 1H4M1 -2l3 3l-3 3';

/** The first `count` figures of an army, which stands left (-1) or right (1) of the arrow. */
const figures = (count: number, way: -1 | 1): string =>
  POSITIONS.slice(0, count)
    .map((position) => `M${way * (11 + 8.5 * position)} 0${FIGURE}`)
    .join('');

function describeRange(count: number): string {
  if (count === 1)
    return t({
      message: 'Front only',
      comment: 'Which units can attack with an item. About 12 letters.',
    });
  return count < MAX_UNITS
    ? t({
        message: `From front ${count}`,
        comment: 'The first so many units can attack with an item. About 12 letters.',
      })
    : t({ message: 'Anywhere', comment: 'Any unit can attack with an item. About 12 letters.' });
}

const describeRadius = (count: number): string =>
  count < MAX_UNITS
    ? t({ message: `Hits ${count}`, comment: 'How many enemies an item hits. About 8 letters.' })
    : t({ message: 'Hits all', comment: 'An item hits every enemy. About 8 letters.' });

/** Two tiny armies: the units that can attack with an item, and the enemies that it hits. */
export function RangeDiagram({ item }: { item: Item }): ReactNode {
  const [attackers, targets] = [item.range + 1, item.radius + 1];
  return (
    <span className={styles.diagram}>
      <svg viewBox="-49 -6.5 98 13" aria-hidden="true">
        <path className={styles.unlit} d={figures(MAX_UNITS, -1) + figures(MAX_UNITS, 1)} />
        <path className={styles.attackers} d={figures(attackers, -1)} />
        <path className={styles.targets} d={figures(targets, 1)} />
        <path className={styles.arrow} d={ARROW} />
      </svg>
      <span>{describeRange(attackers)}</span> <span>{describeRadius(targets)}</span>
    </span>
  );
}
