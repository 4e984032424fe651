import type { EntrantStanding, Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { roundName } from '../../../shared/tournaments/round-name.ts';
import { messageText } from '../../i18n/translate.ts';
import { currentPairings, pairsContinuously } from './progress.ts';

export const entrantName = ({ standings }: Tournament, playerId: string | null): string =>
  standings.find((each) => each.playerId === playerId)?.name ?? '';

/** A top cut has seeds of its own. */
export const seedIn = ({ bracket }: Pairing, { seed, cutSeed }: EntrantStanding): number =>
  bracket === 'cut' ? (cutSeed ?? seed) : seed;

export const roundOf = (
  tournament: Tournament,
  place: Pick<Pairing, 'bracket' | 'round'>,
): string => messageText(roundName(tournament, place, tournament.lastRounds[place.bracket] ?? 0));

export function ordinal(rank: number): string {
  const isTeen = rank % 100 >= 11 && rank % 100 <= 13;
  return `${rank}${(!isTeen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

export const durationText = (minutes: number): string =>
  minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;

/** Such as "Round 2 of 4", or "Winners' final · Losers' round 2". */
export function stageName(tournament: Tournament): string {
  if (pairsContinuously(tournament)) return roundOf(tournament, { bracket: 'main', round: 1 });
  const current = currentPairings(tournament);
  if (tournament.timeUp && current[0]?.bracket !== 'cut') return 'Time is up · Last matches';
  const names = [...new Set(current.map((pairing) => roundOf(tournament, pairing)))].join(' · ');
  if (current.length === 0) return 'The next round';
  const total =
    tournament.format === 'round-robin' ? tournament.lastRounds.main : tournament.rounds;
  return total && current[0]?.bracket === 'main' ? `${names} of ${total}` : names;
}
