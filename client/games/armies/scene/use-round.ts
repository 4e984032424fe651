import { useMemo } from 'react';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import { roundOf, type Formation, type Round } from './round.ts';
import type { Timing } from './timing.ts';

export interface ShownRound {
  round: Round;
  /** The latest round whose blows have landed. Numbers on the page follow it. */
  landedTick: number;
  formation: Formation;
}

export function useRound(setup: Setup, tick: number, view: View, timing: Timing): ShownRound {
  const { volleyMs, impactMs } = timing;
  const round = useMemo(
    () => roundOf(setup, tick, view, { volleyMs, impactMs }),
    [setup, tick, view, volleyMs, impactMs],
  );
  const hasLanded = useLagged(tick, impactMs) === tick || impactMs === 0;
  return hasLanded
    ? { round, landedTick: tick, formation: round.after }
    : { round, landedTick: tick - 1, formation: round.before };
}
