import { useLagged } from '../../../ui/use-lagged.ts';
import type { Round } from './round.ts';

/** Follows a round after a share of its beat, or at once in a blur. */
export function useDelayedRound(round: Round, share: number): Round {
  const lagged = useLagged(round, round.durationMs * share);
  return round.isTooFast ? round : lagged;
}
