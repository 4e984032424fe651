import { useEffect, useMemo, useState } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { outcomeOf } from '../../../../shared/games/armies/battle.ts';
import { viewOf, type Setup } from '../../../../shared/games/armies/view.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { historyOf, latestOf } from './history.ts';
import { timingOf } from './timing.ts';
import { useRound, type ShownRound } from './use-round.ts';

/** The round to show next, and the wait before it. */
export interface Step {
  to: number;
  ms: number;
}

interface Playback {
  shown: ShownRound;
  /** 0 after a skip. */
  tickMs: number;
  /** Undefined until the last round, and null for a draw. */
  winner: Seat | null | undefined;
}

/** Plays a battle in the browser, with no server. `isSkipped` shows its end as a still picture. */
export function usePlayback(
  setup: Setup,
  stepFrom: (tick: number) => Step,
  isSkipped = false,
): Playback {
  const [reached, setReached] = useState(0);
  const { tick, view } = useMemo(() => {
    const history = historyOf(setup, isSkipped ? Infinity : reached);
    return { tick: history.length - 1, view: viewOf(latestOf(history)) };
  }, [setup, isSkipped, reached]);
  const winner = outcomeOf(view)?.winner;
  const { to, ms } = stepFrom(tick);
  const tickMs = isSkipped ? 0 : ms;
  const timing = timingOf({ tick, view, tickMs }, reducedMotion.matches);

  useEffect(() => {
    if (winner !== undefined) return undefined;
    const timer = setTimeout(setReached, ms, to);
    return () => clearTimeout(timer);
  }, [to, ms, winner]);

  return { shown: useRound(setup, tick, view, timing), tickMs, winner };
}
