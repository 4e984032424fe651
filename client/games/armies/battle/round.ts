import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import type { Health } from './history.ts';

/** A snapshot, and the pace at which to show it. */
export interface Round {
  tick: number;
  hp: Health;
  attacks: Attack[];
  /**
   * Goes to each element that moves. As a CSS variable it would restyle the whole board in every
   * round, because a battle speeds up.
   */
  durationMs: number;
  /** Too fast for missiles and sounds. */
  isTooFast: boolean;
}

/** Follows a round after a share of its beat, or at once in a blur. */
export function useDelayedRound(round: Round, share: number): Round {
  const lagged = useLagged(round, round.durationMs * share);
  return round.isTooFast ? round : lagged;
}
