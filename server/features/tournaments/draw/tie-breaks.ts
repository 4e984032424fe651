import type { Criterion } from '../../../../shared/protocol/tournament.ts';
import type { PairingSide, TournamentRecord } from '../../../store/tournament-record.ts';
import type { RoundResult } from './scoring.ts';
import { sumOver, type Totals } from './totals.ts';

/** The strength, in points, of the opponent in one of an entrant's rounds. */
type Strength = (mine: Totals, result: RoundResult) => number;

/** In a round robin all meet the same opponents, so a forfeit counts like any other match. */
function plainStrength(league: Totals[]): Strength {
  const pointsOf = new Map<PairingSide, number>(
    league.map(({ entrant, points }) => [entrant.id, points]),
  );
  return (_, { opponent }) => pointsOf.get(opponent) ?? 0;
}

/** In a continuous event only a match that was played counts, so a forfeit adds to no tie-break. */
function playedStrength(league: Totals[]): Strength {
  const strengthOf = plainStrength(league);
  return (mine, result) => (result.wasPlayed ? strengthOf(mine, result) : 0);
}

/**
 * As in FIDE's rules for a Swiss. An opponent's unplayed rounds count as draws. An entrant's own
 * unplayed round counts as a match against someone with the entrant's points, capped at those of
 * the scheduled opponent or, without one, of someone who draws every round.
 */
function swissStrength(league: Totals[]): Strength {
  const adjusted = new Map<PairingSide, number>(
    league.map(({ entrant, results }) => [
      entrant.id,
      sumOver(results, ({ wasPlayed, points }) => (wasPlayed ? points : 0.5)),
    ]),
  );
  return ({ points, results }, { opponent, wasPlayed }) => {
    const due = adjusted.get(opponent) ?? results.length / 2;
    if (wasPlayed) return due;
    // Otherwise a bye in the first round would rank above every win.
    return results.some((each) => each.wasPlayed) ? Math.min(points, due) : 0;
  };
}

/** Returns a function that computes an entrant's points and tie-breaks. */
export function scoresIn(
  { terms, scoringVersion }: TournamentRecord,
  league: Totals[],
): (mine: Totals) => Record<Criterion, number> {
  const isAdjusted = terms.format === 'swiss' && scoringVersion > 1;
  const unadjusted = terms.format === 'continuous' ? playedStrength : plainStrength;
  const strengthOf = (isAdjusted ? swissStrength : unadjusted)(league);
  return (mine) => {
    const sum = (value: (strength: number, earned: number) => number): number =>
      sumOver(mine.results, (result) => value(strengthOf(mine, result), result.points));
    return {
      points: mine.points,
      wins: mine.wins,
      games: mine.games,
      buchholz: sum((strength) => strength),
      sonnebornBerger: sum((strength, earned) => strength * earned),
      headToHead: sum((strength, earned) => (strength === mine.points ? earned : 0)),
    };
  };
}
