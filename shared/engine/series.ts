import { bySeat, otherSeat, type BySeat, type Seat } from './seat.ts';

export const BEST_OF = [1, 3, 5] as const;
export type BestOf = (typeof BEST_OF)[number];

export interface SeriesSettings {
  bestOf: BestOf;
  /** The most extra games, added one at a time while the score is tied. */
  tieBreaks: number;
}

export interface SeriesScore {
  wins: BySeat<number>;
  over: boolean;
  /** Null while the series continues, and if it ends in a tie. */
  winner: Seat | null;
}

/** A draw counts as a game played, or two identical loadouts would play for ever. */
export function scoreSeries(
  { bestOf, tieBreaks }: SeriesSettings,
  winners: readonly (Seat | null)[],
): SeriesScore {
  const wins = bySeat((seat) => winners.filter((winner) => winner === seat).length);
  const lead = wins[0] - wins[1];
  const isWon = Math.abs(lead) > Math.max(0, bestOf - winners.length);
  return {
    wins,
    over: isWon || winners.length >= bestOf + tieBreaks,
    winner: isWon ? (lead > 0 ? 0 : 1) : null,
  };
}

/**
 * The score of a series that one seat gives up. It loses every game that was still needed, and at
 * least enough of them to trail, so that quitting never scores better than playing on.
 */
export function scoreForfeit(
  settings: SeriesSettings,
  winners: readonly (Seat | null)[],
  quitter: Seat,
): SeriesScore {
  const opponent = otherSeat(quitter);
  const score = scoreSeries(settings, winners);
  return score.winner === opponent
    ? score
    : scoreForfeit(settings, [...winners, opponent], quitter);
}
