import { memo, useMemo, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { attackPathsOf, type AttackPath } from './attack-paths.ts';
import { pathData } from './curve.ts';
import type { Health } from './history.ts';
import type { Layout } from './layout.ts';
import { MissileCanvas } from './MissileCanvas.tsx';
import styles from './Attacks.module.css';

/** A faint dotted line from each attacker to each unit that it hits. */
const Trails = memo(function Trails({ paths }: { paths: AttackPath[] }): ReactNode {
  return (
    <svg className={styles.trails} data-part="trails">
      {paths.map(({ key, side, curves }) => (
        <g key={key} data-side={side}>
          {curves.map((curve, order) => (
            <path key={order} d={pathData(curve)} />
          ))}
        </g>
      ))}
    </svg>
  );
});

interface AttacksProps {
  /** Null shows only the trails, with no missiles. */
  round: number | null;
  attacks: Attack[];
  /** Health at the start of the round. */
  health: Health;
  layout: Layout;
  flightMs: number;
}

/** Draws a round's attacks: a trail to each target, and the item flying along it. */
export const Attacks = memo(function Attacks({
  round,
  attacks,
  health,
  layout,
  flightMs,
}: AttacksProps): ReactNode {
  // Paths depend only on who is alive, so most rounds reuse the previous ones.
  const alive = useStable(bySeat((side) => health[side].map(Math.sign)));
  const paths = useMemo(() => attackPathsOf(attacks, alive, layout), [attacks, alive, layout]);
  return (
    <div className={styles.attacks} aria-hidden="true">
      <Trails paths={paths} />
      <MissileCanvas paths={paths} round={round} flightMs={flightMs} layout={layout} />
    </div>
  );
});
