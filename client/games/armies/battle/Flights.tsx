import { memo, useMemo, type ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { useStable } from '../../../ui/use-stable.ts';
import type { Health } from './history.ts';
import type { Layout } from './layout.ts';
import { Sky } from './Sky.tsx';
import { Trails } from './Trails.tsx';
import { volleysOf } from './volleys.ts';

interface FlightsProps {
  /** Null shows the trails alone, standing still. */
  round: number | null;
  attacks: Attack[];
  /** At the start of the round. */
  health: Health;
  layout: Layout;
  flightMs: number;
}

/** A trail from each attacker to exactly the units that it hits, and its item flying along it. */
export const Flights = memo(function Flights({
  round,
  attacks,
  health,
  layout,
  flightMs,
}: FlightsProps): ReactNode {
  // Most rounds repeat the one before, and then nothing has to be drawn anew.
  const standing = useStable(bySeat((side) => health[side].map(Math.sign)));
  const volleys = useMemo(() => volleysOf(attacks, standing, layout), [attacks, standing, layout]);
  return (
    <div className="flights" aria-hidden="true">
      <Trails volleys={volleys} />
      <Sky volleys={volleys} round={round} flightMs={flightMs} layout={layout} />
    </div>
  );
});
