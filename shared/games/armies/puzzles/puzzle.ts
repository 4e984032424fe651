import { fail, succeed, type Result } from '../../../engine/result.ts';
import { message } from '../../../text/message.ts';
import { everyItemOf, type Army } from '../army.ts';
import { carriedNames } from '../campaign/market.ts';
import { fight } from '../fight.ts';
import { quotedItem } from '../item-message.ts';
import { ITEMS, totalOf, without, type Item } from '../items.ts';
import type { Rules } from '../rules.ts';

export const MAX_MARKET_ITEMS = 8;
export const MAX_STARS = 3;

/** An enemy army to beat as cheaply as a small market allows. The player is always side 0. */
export interface Puzzle {
  id: string;
  name: string;
  enemy: Army;
  /** With repeats: an army may carry each entry once. */
  market: string[];
  /** The lowest cost that wins. */
  par: number;
  /** Only with a custom item table: the items of the enemy and the market. */
  items?: Item[];
}

export interface SolvedPuzzle extends Puzzle {
  /** An army that wins at par. */
  solution: Army;
}

export interface Attempt {
  won: boolean;
  cost: number;
  stars: number;
}

export const rulesOf = ({ items }: Partial<Puzzle>): Rules => ({ items: items ?? ITEMS });

export const costOfArmy = (army: Army, puzzle: Partial<Puzzle>): number =>
  totalOf(everyItemOf(army, rulesOf(puzzle)), 'price');

/** The highest cost that earns two stars: a quarter over par, and at least 2. */
export const twoStarCost = (par: number): number => par + Math.max(2, Math.floor(par / 4));

export function starsForWin(cost: number, par: number): number {
  if (cost <= par) return MAX_STARS;
  return cost <= twoStarCost(par) ? 2 : 1;
}

/** Refuses a parsed army that the market cannot supply. */
export function checkMarket(army: Army, { market }: Pick<Puzzle, 'market'>): Result<Army> {
  const carried = carriedNames(army);
  const [missing] = without(carried, market);
  if (missing === undefined) return succeed(army);
  const count = (names: string[]): number => names.filter((name) => name === missing).length;
  return fail(
    'ERR_NOT_FOR_SALE',
    message(
      'puzzles.notForSale',
      "the army needs {needed} of {item}, but this puzzle's market sells {onSale}",
      { needed: count(carried), item: quotedItem(missing), onSale: count(market) },
    ),
  );
}

/** Fights a legal army against the enemy. A draw is no win. */
export function judge(army: Army, puzzle: Puzzle): Attempt {
  const won = fight(army, puzzle.enemy, rulesOf(puzzle)).winner === 0;
  const cost = costOfArmy(army, puzzle);
  return { won, cost, stars: won ? starsForWin(cost, puzzle.par) : 0 };
}
