import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { playingNow } from '../progress.ts';

export type PastResult = 'won' | 'drawn' | 'lost';

/** A continuous event keeps its table on the screen, until a top cut takes over. */
export const hasLiveTable = ({ format, lastRounds }: Tournament): boolean =>
  format === 'continuous' && !lastRounds.cut;

/** The pairings in play, and in an event with rounds those of the same batch that are over. */
export function batchPairings(tournament: Tournament): Pairing[] {
  const { pairings, session } = tournament;
  if (hasLiveTable(tournament)) return playingNow(tournament);
  const over = pairings.filter((each) => each.status !== 'playing' && each.session === session);
  return [...playingNow(tournament), ...over];
}

/** Oldest first. */
const pairingsOf = ({ pairings }: Tournament, playerId: string): Pairing[] =>
  pairings
    .filter(({ playerIds, status }) => playerIds.includes(playerId) && status !== 'pending')
    .sort((a, b) => a.session - b.session);

/** An entrant's results so far, oldest first. A bye is not one. */
export const resultsOf = (tournament: Tournament, playerId: string): PastResult[] =>
  pairingsOf(tournament, playerId)
    .filter(({ status }) => status !== 'playing' && status !== 'bye')
    .map(({ status, winnerId, forfeitedBy, cause }) => {
      if (forfeitedBy.includes(playerId)) return 'lost';
      if (status === 'drawn' || cause === 'seed') return 'drawn';
      return winnerId === playerId ? 'won' : 'lost';
    });

/** The last game that an entrant played to its end before the game `matchId`. */
export const lastGameOf = (
  tournament: Tournament,
  playerId: string,
  matchId: string,
): string | undefined =>
  pairingsOf(tournament, playerId)
    .filter(({ cause }) => cause === null || cause === 'play' || cause === 'seed')
    .flatMap(({ matchIds }) => matchIds)
    .findLast((id) => id !== matchId);
