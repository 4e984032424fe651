import { at } from '../../../engine/at.ts';
import type { Rng } from '../../../engine/rng.ts';
import { checkArmy } from '../army.ts';
import type { Rules } from '../rules.ts';
import { BEST_BUDGET, BEST_CLASSIC } from './best-armies.ts';
import { isAllowed, lineupOf, type Gear, type Lineup } from './lineup.ts';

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
  if (roll <= 3)
    return lineup
      .toSpliced(place, 1)
      .toSpliced(rng.int(0, lineup.length - 1), 0, at(lineup, place));
  return lineup.with(place, rng.pick(options));
}

export interface SearchOptions {
  options: Gear[];
  rules: Rules;
  rng: Rng;
  steps: number;
  score: (lineup: Lineup) => number;
}

/** Keeps each random change that is no worse. It counts steps, not time, to be deterministic. */
export function hillClimb(
  start: Lineup,
  { options, rules, rng, steps, score }: SearchOptions,
): Lineup {
  let best = start;
  let bestScore = score(start);
  for (let step = 0; step < steps; step++) {
    // Under a budget, one unit can often gain only if another gives something up.
    const once = mutate(best, options, rng);
    const next = step % 2 === 0 ? once : mutate(once, options, rng);
    const nextScore = isAllowed(next, rules) ? score(next) : -Infinity;
    if (nextScore >= bestScore) [best, bestScore] = [next, nextScore];
  }
  return best;
}

export function bestOf(lineups: Lineup[], score: SearchOptions['score']): Lineup {
  const scores = lineups.map(score);
  return at(lineups, scores.indexOf(Math.max(...scores)));
}
