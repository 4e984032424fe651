import type { Pairing, TournamentTerms } from '../protocol/tournament.ts';

type Place = Pick<Pairing, 'bracket' | 'round'>;

const FROM_THE_END = ['Final', 'Semi-finals', 'Quarter-finals'];

/** `lastRound` is the last round of the same bracket. */
export function roundName(
  { format }: Pick<TournamentTerms, 'format'>,
  { bracket, round }: Place,
  lastRound: number,
): string {
  if (bracket === 'final') return round === 1 ? 'Grand final' : 'Reset final';
  if (format === 'double') {
    const side = bracket === 'main' ? "Winners'" : "Losers'";
    return round === lastRound ? `${side} final` : `${side} round ${round}`;
  }
  if (bracket === 'main' && format === 'continuous') return 'Continuous play';
  if (bracket === 'main' && format !== 'single') return `Round ${round}`;
  return FROM_THE_END[lastRound - round] ?? `Round of ${2 << (lastRound - round)}`;
}

export const lastRoundOf = (pairings: Place[], bracket: Pairing['bracket']): number =>
  pairings.reduce(
    (last, each) => (each.bracket === bracket ? Math.max(last, each.round) : last),
    0,
  );
