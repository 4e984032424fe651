import { expect, test } from 'vitest';
import { SEED } from '../testing/seeds.ts';
import { createRng } from './rng.ts';

const draws = (seed) => {
  const rng = createRng(seed);
  return Array.from({ length: 8 }, () => rng.int(0, 999));
};

test('a seed gives the numbers that stored replays rely on', () => {
  expect(draws(SEED)).toMatchInlineSnapshot(`
    [
      895,
      901,
      801,
      805,
      218,
      405,
      406,
      742,
    ]
  `);
});

test('each quarter of the seed affects the numbers', () => {
  const seeds = [0, 8, 16, 24].map((at) => `${SEED.slice(0, at)}f${SEED.slice(at + 1)}`);
  expect(new Set([SEED, ...seeds].map((seed) => draws(seed).join())).size).toBe(5);
});

test.each(['', 'xyz', '0'.repeat(32)])('%j is not a valid seed', (seed) => {
  expect(() => createRng(seed)).toThrow('32 hex digits');
});
