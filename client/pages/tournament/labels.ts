import { plural, t } from '@lingui/core/macro';
import type { EntrantStanding, Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { roundName } from '../../../shared/tournaments/round-name.ts';
import { messageText } from '../../i18n/translate.ts';
import { shownName } from '../../ui/player-name.ts';
import { activeCount, currentPairings, pairsContinuously } from './progress.ts';

export const entrantName = ({ standings }: Tournament, playerId: string | null): string =>
  shownName(standings.find((each) => each.playerId === playerId) ?? { name: '' });

/** A top cut has seeds of its own. */
export const seedIn = ({ bracket }: Pairing, { seed, cutSeed }: EntrantStanding): number =>
  bracket === 'cut' ? (cutSeed ?? seed) : seed;

export const roundOf = (
  tournament: Tournament,
  place: Pick<Pairing, 'bracket' | 'round'>,
): string => messageText(roundName(tournament, place, tournament.lastRounds[place.bracket] ?? 0));

export const durationText = (minutes: number): string =>
  minutes < 90
    ? t`${minutes} min`
    : t`${{ hours: Math.floor(minutes / 60) }} h ${{ minutes: minutes % 60 }} min`;

export function entrantsSoFar(tournament: Tournament): string {
  const count = activeCount(tournament);
  return plural(count, { one: '# entrant so far', other: '# entrants so far' });
}

/** Such as "Round 2 of 4", or "Winners' final · Losers' round 2". */
export function stageName(tournament: Tournament): string {
  if (pairsContinuously(tournament)) return roundOf(tournament, { bracket: 'main', round: 1 });
  const current = currentPairings(tournament);
  if (tournament.timeUp && current[0]?.bracket !== 'cut') return t`Time is up · Last matches`;
  if (current.length === 0) return t`The next round`;
  const total =
    tournament.format === 'round-robin' ? tournament.lastRounds.main : tournament.rounds;
  const names = current.map(({ bracket, round }) =>
    total && bracket === 'main'
      ? t({ message: `Round ${round} of ${total}`, context: 'tournament' })
      : roundOf(tournament, { bracket, round }),
  );
  return [...new Set(names)].join(' · ');
}
