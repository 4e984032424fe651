import type { Criterion, Format, TournamentTerms } from '../protocol/tournament.ts';
import { translatable } from '../text/message.ts';

export const MAX_ENTRANTS = 256;
export const MAX_SWISS_ROUNDS = 20;
export const MAX_TOP_CUT = 64;
export const MAX_MINUTES = 240;
/** How far ahead a start time can be: a year. */
export const MAX_START_AHEAD_MS = 366 * 24 * 3600_000;
export const DEFAULT_MINUTES = 30;
export const DEFAULT_PREPARE_SECONDS = 120;
export const DEFAULT_BREAK_SECONDS = 20;
/** How often a drawn knockout match is played again before the higher seed advances. */
export const KNOCKOUT_REBUILDS = 2;
export const CONTINUOUS_POINTS = { wins: 2, draws: 1 };
/** After this many wins in a row, a result in a continuous event counts double. */
export const STREAK_TO_DOUBLE = 2;

export const FORMAT_NAMES: Record<Format, string> = {
  single: translatable('Single elimination'),
  double: translatable('Double elimination'),
  'round-robin': translatable('Round robin'),
  swiss: translatable('Swiss'),
  continuous: translatable('Continuous'),
};

export const CRITERION_NAMES: Record<Criterion, string> = {
  points: translatable('Points'),
  wins: translatable('Wins'),
  buchholz: translatable('Buchholz'),
  headToHead: translatable('Head to head'),
  sonnebornBerger: translatable('Sonneborn–Berger'),
  games: translatable('Game difference'),
};

/** The ranking criteria, in order. In a knockout, the round reached comes first. */
export const CRITERIA: Record<Format, Criterion[]> = {
  single: ['wins', 'games'],
  double: ['wins', 'games'],
  'round-robin': ['points', 'headToHead', 'sonnebornBerger', 'games'],
  swiss: ['points', 'buchholz', 'sonnebornBerger', 'games'],
  continuous: ['points', 'buchholz', 'wins'],
};

export const isKnockout = (format: Format): boolean => format === 'single' || format === 'double';

export const allowsTopCut = (format: Format): boolean =>
  format === 'swiss' || format === 'continuous';

export const capacityOf = (format: Format): number =>
  format === 'round-robin' ? 32 : MAX_ENTRANTS;

/** ⌈log₂ n⌉: the rounds of a knockout, and the default for a Swiss. */
export const knockoutRounds = (entrants: number): number =>
  32 - Math.clz32(Math.max(2, entrants) - 1);

type Shape = Pick<TournamentTerms, 'format' | 'rounds' | 'topCut'>;

/** How many batches of pairings are played one after another, not counting a reset final. */
export function countBatches({ format, rounds, topCut }: Shape, entrants: number): number {
  switch (format) {
    case 'single':
      return knockoutRounds(entrants);
    case 'double':
      return 2 * knockoutRounds(entrants);
    case 'round-robin':
      return entrants - 1 + (entrants % 2);
    case 'continuous':
      return topCut ? knockoutRounds(Math.min(topCut, entrants)) : 0;
    case 'swiss':
      return (
        (rounds ?? knockoutRounds(entrants)) +
        (topCut ? knockoutRounds(Math.min(topCut, entrants)) : 0)
      );
  }
}

/**
 * Assumes that each batch uses the full preparation time and every game of a series. In a continuous
 * event, so does a match that begins just before time is up.
 */
export function estimateMinutes(
  terms: Shape &
    Pick<TournamentTerms, 'bestOf' | 'prepareSeconds' | 'breakSeconds'> &
    Partial<Pick<TournamentTerms, 'minutes'>>,
  entrants: number,
  battleSeconds: number,
): number {
  const batchSeconds = terms.bestOf * (terms.prepareSeconds + battleSeconds) + terms.breakSeconds;
  const isContinuous = terms.format === 'continuous';
  const batches = countBatches(terms, entrants) + Number(isContinuous);
  const pairingMinutes = isContinuous ? (terms.minutes ?? DEFAULT_MINUTES) : 0;
  return pairingMinutes + Math.ceil((batches * batchSeconds - terms.breakSeconds) / 60);
}
