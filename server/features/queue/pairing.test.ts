import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairUp, ratingRangeOf } from './pairing.ts';

test('whoever waited longest gets the nearest rating, and the range grows with waiting', () => {
  const [old, near, far] = [
    { rating: 1500, since: 0 },
    { rating: 1540, since: 2 },
    { rating: 1600, since: 1 },
  ];
  expect(pairUp([far, near, old], 2)).toEqual([[old, near]]);
  const master = { rating: 2050, since: 0 };
  expect(pairUp([old, master], 9000)).toEqual([]);
  expect(pairUp([old, master], 10_000)).toEqual([[old, master]]);
});

test('nobody is paired twice or out of range, and no two who could meet are left over', () => {
  const player = fc.record({ rating: fc.integer({ min: 500, max: 2500 }), since: fc.nat(10_000) });
  const canMeet = (a, b) =>
    Math.abs(a.rating - b.rating) <= Math.max(ratingRangeOf(a, 10_000), ratingRangeOf(b, 10_000));
  fc.assert(
    fc.property(fc.array(player, { maxLength: 20 }), (seekers) => {
      const pairs = pairUp(seekers, 10_000);
      const paired = new Set(pairs.flat());
      expect(paired.size).toBe(2 * pairs.length);
      expect(pairs.filter(([a, b]) => !canMeet(a, b))).toEqual([]);
      const rest = seekers.filter((each) => !paired.has(each));
      expect(rest.filter((a) => rest.some((b) => a !== b && canMeet(a, b)))).toEqual([]);
    }),
  );
});
