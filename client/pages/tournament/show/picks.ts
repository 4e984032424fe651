import type { OwnPicks, Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isUnderWay } from '../progress.ts';

export type PickResult = 'waiting' | 'right' | 'wrong' | 'drawn' | 'void';

export interface Prediction {
  pairing: Pairing;
  winnerId: string;
  result: PickResult;
}

/** Both sides are known, and the first battle has not started. */
export function takesPicks(pairing: Pairing): boolean {
  const { status, playerIds, matchIds, live } = pairing;
  const earlierGames = matchIds.filter((id) => id !== live?.matchId);
  return (
    (status === 'pending' || status === 'playing') &&
    playerIds.length === 2 &&
    earlierGames.length === 0 &&
    !isUnderWay(pairing)
  );
}

/** The id under which this player is entered, which differs once their seat has moved. */
export const seatIdOf = ({ standings }: Tournament, myId = ''): string | undefined =>
  standings.find(({ playerId, formerPlayerIds }) => [playerId, ...formerPlayerIds].includes(myId))
    ?.playerId;

/** Null without a pick, or if the picked player is no longer in the pairing. */
export function predictionOf(pairing: Pairing, picks: OwnPicks): Prediction | null {
  const winnerId = picks[pairing.id];
  if (winnerId === undefined || !pairing.playerIds.includes(winnerId)) return null;
  return { pairing, winnerId, result: resultOf(pairing, winnerId) };
}

function resultOf({ status, cause, winnerId }: Pairing, pickedId: string): PickResult {
  if (status === 'pending' || status === 'playing') return 'waiting';
  if (cause === 'no-show' || cause === 'withdrawal' || cause === 'bye') return 'void';
  if (winnerId === null) return 'drawn';
  return winnerId === pickedId ? 'right' : 'wrong';
}

/** Newest first. An early end leaves pairings undecided for good, so their picks do not count. */
export function predictionsIn({ pairings, phase }: Tournament, picks: OwnPicks): Prediction[] {
  const batchOf = ({ pairing }: Prediction): number => pairing.session || Number.MAX_SAFE_INTEGER;
  return pairings
    .flatMap((pairing) => predictionOf(pairing, picks) ?? [])
    .map((each): Prediction =>
      phase === 'finished' && each.result === 'waiting' ? { ...each, result: 'void' } : each,
    )
    .sort((a, b) => batchOf(a) - batchOf(b))
    .reverse();
}

export function scoreOf(predictions: Prediction[]): { correct: number; decided: number } {
  const decided = predictions.filter(({ result }) => result !== 'waiting' && result !== 'void');
  return {
    correct: decided.filter(({ result }) => result === 'right').length,
    decided: decided.length,
  };
}
