import type { Rng } from '../../../engine/rng.ts';
import { checkArmy } from '../army.ts';
import type { Rules } from '../rules.ts';
import { BEST_BUDGET, BEST_CLASSIC } from './best-armies.ts';
import {
  isAllowed,
  lineupOf,
  withUnitMoved,
  type Gear,
  type Lineup,
  type Score,
} from './lineup.ts';

/** Parses an army from `best-armies.ts`. Null if these rules forbid it. */
export function parseLineup(written: string, rules: Rules): Lineup | null {
  const units = written.split(', ').map((unit) => ({ name: 'unit', items: unit.split(' ') }));
  return checkArmy({ units }, rules).ok ? lineupOf({ units }, rules) : null;
}

/** The known strong armies that these rules allow: good places for a search to start. */
export const allowedBestLineups = (rules: Rules): Lineup[] =>
  [BEST_CLASSIC, ...BEST_BUDGET.map(([, written]) => written)]
    .map((written) => parseLineup(written, rules))
    .filter((lineup) => lineup !== null);

function mutate(lineup: Lineup, options: Gear[], rng: Rng): Lineup {
  const place = rng.int(0, lineup.length - 1);
  const roll = rng.int(0, 9);
  if (roll === 0) return lineup.toSpliced(rng.int(0, lineup.length), 0, rng.pick(options));
  if (roll === 1 && lineup.length > 1) return lineup.toSpliced(place, 1);
  if (roll <= 3) return withUnitMoved(lineup, place, rng.int(0, lineup.length - 1));
  return lineup.with(place, rng.pick(options));
}

export interface ClimbOptions {
  steps: number;
  /** Makes one random change. */
  change: (lineup: Lineup) => Lineup;
  /** Minus infinity for a lineup that is not allowed. */
  score: Score;
}

/** Keeps each random change that is no worse. It counts steps, not time, to be deterministic. */
export function climb(start: Lineup, { steps, change, score }: ClimbOptions): Lineup {
  let best = start;
  let bestScore = score(start);
  for (let step = 0; step < steps; step++) {
    // Under a budget, one unit can often gain only if another gives something up.
    const once = change(best);
    const next = step % 2 === 0 ? once : change(once);
    const nextScore = score(next);
    if (nextScore >= bestScore) [best, bestScore] = [next, nextScore];
  }
  return best;
}

export interface SearchOptions {
  options: Gear[];
  rules: Rules;
  rng: Rng;
  steps: number;
  score: Score;
}

/** Climbs from a legal lineup, among all that the rules allow. */
export const hillClimb = (
  start: Lineup,
  { options, rules, rng, steps, score }: SearchOptions,
): Lineup =>
  climb(start, {
    steps,
    change: (lineup) => mutate(lineup, options, rng),
    score: (lineup) => (isAllowed(lineup, rules) ? score(lineup) : -Infinity),
  });
