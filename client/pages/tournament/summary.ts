import type { Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import { roundName } from '../../../shared/tournaments/round-name.ts';

export const entrantName = ({ standings }: Tournament, playerId: string | null): string =>
  standings.find((each) => each.playerId === playerId)?.name ?? '';

export const roundOf = (
  tournament: Tournament,
  place: Pick<Pairing, 'bracket' | 'round'>,
): string => roundName(tournament, place, tournament.lastRounds[place.bracket] ?? 0);

export function ordinal(rank: number): string {
  const isTeen = rank % 100 >= 11 && rank % 100 <= 13;
  return `${rank}${(!isTeen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const durationText = (minutes: number): string =>
  minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;

export const settingsSummary = ({ format, rounds, topCut, bestOf, rules }: Tournament): string =>
  [
    FORMAT_NAMES[format],
    rounds && plural(rounds, 'round'),
    topCut && `top ${topCut} cut`,
    bestOf > 1 && `best of ${bestOf}`,
    `${rules.name} rules`,
  ]
    .filter(Boolean)
    .join(' · ');

export const activeCount = ({ standings }: Tournament): number =>
  standings.filter(({ status }) => status === 'in' || status === 'out').length;

export const playingNow = ({ pairings }: Tournament): Pairing[] =>
  pairings.filter(({ status }) => status === 'playing');

/** The pairings in play, or during a break those that are called after it. */
export function currentPairings(tournament: Tournament): Pairing[] {
  if (playingNow(tournament).length > 0) return playingNow(tournament);
  const ready = tournament.pairings.filter(
    ({ status, playerIds }) => status === 'pending' && playerIds.length === 2,
  );
  return tournament.format === 'round-robin'
    ? ready.filter(({ round }) => round === ready[0]?.round)
    : ready;
}

/** Such as "Round 2 of 4", or "Winners' final · Losers' round 2". */
export function stageName(tournament: Tournament): string {
  const current = currentPairings(tournament);
  const names = [...new Set(current.map((pairing) => roundOf(tournament, pairing)))].join(' · ');
  if (current.length === 0) return 'The next round';
  const total =
    tournament.format === 'round-robin' ? tournament.lastRounds.main : tournament.rounds;
  return total && current[0]?.bracket === 'main' ? `${names} of ${total}` : names;
}

/** The first time at which something runs out: a break, or the time to submit. */
export function nextDeadline(tournament: Tournament): number | null {
  const deadlines = tournament.pairings.flatMap(({ live }) => live?.deadline ?? []);
  return tournament.nextAt ?? (deadlines.length > 0 ? Math.min(...deadlines) : null);
}

export const takesEntries = ({ phase, format, rounds, pairings }: Tournament): boolean =>
  phase === 'open' ||
  (phase !== 'finished' &&
    format === 'swiss' &&
    !pairings.some(
      ({ bracket, round, session }) => bracket === 'cut' || (round === rounds && session > 0),
    ));
