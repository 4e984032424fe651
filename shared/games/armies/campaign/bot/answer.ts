import type { Rng } from '../../../../engine/rng.ts';
import { forecast } from '../../search/forecast.ts';
import { climb } from '../../search/hill-climb.ts';
import { bestOf, type Lineup, type Score } from '../../search/lineup.ts';
import { placements, randomEdit } from './edits.ts';
import { canAfford, type Supply } from './supply.ts';

/** One side of a turn. */
export interface Player {
  /** The army of the last battle, which needs no purchase. */
  last: Lineup;
  supply: Supply;
}

export interface Search {
  score: Score;
  steps: number;
  rng: Rng;
}

export const marginAgainst =
  (target: Lineup): Score =>
  (lineup) =>
    forecast(lineup, target).margin;

/** Climbs from an affordable lineup, among those that the supply allows. */
export const improve = (start: Lineup, supply: Supply, { score, steps, rng }: Search): Lineup =>
  climb(start, {
    steps,
    change: (lineup) => randomEdit(lineup, supply.items, rng),
    score: (lineup) => (canAfford(lineup, supply) ? score(lineup) : -Infinity),
  });

/**
 * The best of several climbs that share the steps, each from the last army with another purchase.
 * A single climb would spend the gold on the first cheap items that help, and never try a costly one.
 */
export function bestAnswer({ last, supply }: Player, climbs: number, search: Search): Lineup {
  const { score, rng } = search;
  const purchases = rng.shuffle(supply.market).slice(0, climbs);
  if (purchases.length === 0) return improve(last, supply, search);
  const steps = Math.ceil(search.steps / purchases.length);
  const found = purchases.map((item) =>
    improve(bestOf(placements(last, item), score), supply, { score, steps, rng }),
  );
  return bestOf(found, score);
}
