import { at } from '../../../engine/at.ts';
import { createRng, FIXED_SEED, type Rng } from '../../../engine/rng.ts';
import { everyItemOf, type Army } from '../army.ts';
import { findItem, ITEMS, itemsNamed, totalOf, without, type Item } from '../items.ts';
import { UNIT_NAMES } from '../names.ts';
import type { Rules } from '../rules.ts';
import { findCounter } from '../search/counter.ts';
import { forecast } from '../search/forecast.ts';
import { hillClimb } from '../search/hill-climb.ts';
import {
  armyOf,
  bestOf,
  carriedBy,
  gearOptions,
  lineupOf,
  usableItems,
  type Lineup,
} from '../search/lineup.ts';
import { MAX_MARKET_ITEMS, type SolvedPuzzle } from './puzzle.ts';
import { solve } from './solve.ts';

export type Challenge = Omit<SolvedPuzzle, 'id' | 'name'>;

const CLIMBS = 4;
const STEPS_PER_CLIMB = 6000;

/** A winning lineup that is cheap and fits in a market, as far as a search can make it so. */
function cheapen(winner: Lineup, enemy: Lineup, rules: Rules, rng: Rng): Lineup {
  const extraItemCost = totalOf(carriedBy(winner), 'price') + 1;
  const score = (lineup: Lineup): number => {
    const { margin } = forecast(lineup, enemy);
    if (margin <= 0) return -Infinity;
    const items = carriedBy(lineup);
    const extraItems = Math.max(0, items.length - MAX_MARKET_ITEMS);
    // At one cost, the army with more health left has more room for the next saving.
    return margin / 1000 - totalOf(items, 'price') - extraItems * extraItemCost;
  };
  const search = { options: gearOptions(rules), rules, rng, steps: STEPS_PER_CLIMB, score };
  return bestOf(
    Array.from({ length: CLIMBS }, () => hillClimb(winner, search)),
    score,
  );
}

/** Adds the `wanted` items and then others, so that the market does not give the answer away. */
function marketAround(needed: Item[], wanted: string[], rules: Rules, rng: Rng): Item[] {
  const usable = usableItems(rules);
  const first = [...needed, ...without(itemsNamed(usable, wanted), needed)];
  const others = rng.shuffle(usable.filter((item) => !first.includes(item)));
  const market = [...first, ...others].slice(0, Math.max(MAX_MARKET_ITEMS, needed.length));
  return rules.items.flatMap((item) => market.filter((each) => each === item));
}

const isStandard = (item: Item): boolean =>
  Object.entries(item).every(
    ([key, value]) => findItem(ITEMS, item.name)?.[key as keyof Item] === value,
  );

/**
 * Makes a puzzle of any army, with a market that can beat it. Null if the search finds no army that
 * wins. Of the rules, only the items and the bans count, and an item without a price costs 1.
 */
export function challengeAgainst(
  enemy: Army,
  { items: table, bans }: Rules,
  wanted: string[] = [],
): Challenge | null {
  const rules = { items: table.map((item) => ({ ...item, price: item.price ?? 1 })), bans };
  const counter = findCounter(enemy, rules);
  if (!counter) return null;
  const rng = createRng(FIXED_SEED);
  const winner = cheapen(lineupOf(counter, rules), lineupOf(enemy, rules), rules, rng);
  const market = marketAround(carriedBy(winner), wanted, rules, rng);
  const items = [...new Set([...market, ...everyItemOf(enemy, rules)])];
  const puzzle = {
    enemy,
    market: market.map(({ name }) => name),
    ...(!items.every(isStandard) && { items }),
  };
  const solutions = solve(puzzle);
  const names = UNIT_NAMES.filter((name) => enemy.units.every((unit) => unit.name !== name));
  return (
    solutions && {
      ...puzzle,
      par: solutions.par,
      solution: armyOf(at(solutions.lineups, 0), names),
    }
  );
}
