import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import type { Health } from './history.ts';

/** A snapshot, and how fast to animate it. */
export interface Round {
  tick: number;
  hp: Health;
  attacks: Attack[];
  /**
   * Passed to each animated element. A battle speeds up, so a CSS variable would restyle the whole
   * board in every round.
   */
  durationMs: number;
  /** Too fast for missiles and sounds. */
  isTooFast: boolean;
}

/** Returns `round` after `fraction` of its duration, or at once if it is too fast to animate. */
export function useDelayedRound(round: Round, fraction: number): Round {
  const lagged = useLagged(round, round.durationMs * fraction);
  return round.isTooFast ? round : lagged;
}
