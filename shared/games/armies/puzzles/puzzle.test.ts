import { expect, test } from 'vitest';
import { army } from '../testing/armies.ts';
import { judge, starsForWin } from './puzzle.ts';

test.each([
  [3, [3, 2, 2, 1, 1, 1, 1]],
  [11, [3, 2, 2, 1, 1, 1, 1]],
  [12, [3, 2, 2, 2, 1, 1, 1]],
  [20, [3, 2, 2, 2, 2, 2, 1]],
])('the stars for each cost from a par of %i', (par, stars) => {
  expect(stars.map((_, over) => starsForWin(par + over, par))).toEqual(stars);
});

test('a draw earns no star, however cheap', () => {
  const enemy = army('Moss sword');
  expect(judge(enemy, { enemy, par: 4 })).toEqual({ won: false, cost: 3, stars: 0 });
});
