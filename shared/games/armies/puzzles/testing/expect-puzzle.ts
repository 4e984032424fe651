import { expect } from 'vitest';
import { checkArmy } from '../../army.ts';
import { findItem, ITEMS } from '../../items.ts';
import { CLASSIC } from '../../rules.ts';
import { checkMarket, costOfArmy, MAX_MARKET_ITEMS } from '../puzzle.ts';
import { playOut } from './every-army.ts';

/** Both armies are legal, no two units share a name, and the solution wins at par. */
export function expectPlayable(puzzle) {
  const { enemy, market, solution, par } = puzzle;
  expect(checkArmy(enemy, CLASSIC)).toEqual({ ok: true, value: enemy });
  expect(checkArmy(solution, CLASSIC)).toEqual({ ok: true, value: solution });
  const names = [...enemy.units, ...solution.units].map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);

  expect(market.length).toBeLessThanOrEqual(MAX_MARKET_ITEMS);
  // In the item table's order, so that it gives nothing away.
  const places = market.map((name) => ITEMS.indexOf(findItem(ITEMS, name)));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));

  expect(checkMarket(solution, puzzle).ok).toBe(true);
  expect(costOfArmy(solution, puzzle)).toBe(par);
  expect(playOut(solution, enemy).won).toBe(true);
}
