import type {
  EntrantStanding,
  Pairing,
  Tournament,
} from '../../../../shared/protocol/tournament.ts';
import { compareKeys } from '../../../../shared/tournaments/compare-keys.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';

/** A streak counts for this many places in the table, for each win in it from the second on. */
const PLACES_PER_STREAK_WIN = 2;

export const playersOf = ({ standings }: Tournament, { playerIds }: Pairing): EntrantStanding[] =>
  standings.filter(({ playerId }) => playerIds.includes(playerId));

export const peopleIn = (tournament: Tournament, pairing: Pairing): number =>
  playersOf(tournament, pairing).filter(({ bot }) => !bot).length;

/** 2 for a final, 1 if the loser is out, and otherwise 0. */
function decisiveness({ format, lastRounds }: Tournament, { bracket, round }: Pairing): number {
  if (bracket === 'final') return 2;
  if (format === 'double') return Number(bracket === 'losers');
  if (bracket === 'main' && !isKnockout(format)) return 0;
  return round === lastRounds[bracket] ? 2 : 1;
}

/** Compared from the left, and higher is more. */
function stakesOf(tournament: Tournament, pairing: Pairing): number[] {
  const players = playersOf(tournament, pairing);
  const [high = Infinity, low = high] = players.map(({ rank }) => rank).sort((a, b) => a - b);
  const streak = Math.max(1, ...players.map((player) => player.streak ?? 0));
  return [
    peopleIn(tournament, pairing),
    decisiveness(tournament, pairing),
    Number(high === 1),
    // The lower of the two ranks is good only if both are near the top, and near each other.
    (streak - 1) * PLACES_PER_STREAK_WIN - low,
    high - low,
  ];
}

/** People come before bots, then a final or an elimination, the leader, and ranks and streaks. */
export function mostAtStake(tournament: Tournament, pairings: Pairing[]): Pairing | undefined {
  const scored = pairings.map((pairing) => ({ pairing, stakes: stakesOf(tournament, pairing) }));
  scored.sort((a, b) => compareKeys(b.stakes, a.stakes));
  return scored[0]?.pairing;
}
