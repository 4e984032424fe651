import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterMatch, settledUntil, standingOf, UNRATED } from './glicko.ts';

const YEAR_MS = 365 * 24 * 3600_000;

test('a first win between new players gives the figures that Glicko-2 prescribes', () => {
  const winner = afterMatch(UNRATED, UNRATED, 1, 0);
  expect(winner.rating).toBeCloseTo(1662.31, 1);
  expect(winner.deviation).toBeCloseTo(290.32, 1);
  expect(afterMatch(UNRATED, UNRATED, 0, 0).rating).toBeCloseTo(1337.69, 1);
});

test('time away makes a rating provisional again, and leaves its value', () => {
  const settled = {
    ...UNRATED,
    rating: 1800,
    deviation: 60,
    settledUntil: settledUntil(60, 0.06, 0),
  };
  expect(standingOf(settled, settled.settledUntil).deviation).toBe(150);
  expect(standingOf(settled, 0)).toMatchObject({ rating: 1800, provisional: false });
  expect(standingOf(settled, 5 * YEAR_MS)).toMatchObject({ rating: 1800, provisional: true });
  expect(standingOf(settled, 500 * YEAR_MS).deviation).toBe(350);
});

test('a win never lowers a rating, and a loss never raises it', () => {
  const player = fc
    .record({
      rating: fc.integer({ min: 200, max: 3000 }),
      deviation: fc.integer({ min: 30, max: 350 }),
    })
    .map((each) => ({ ...UNRATED, ...each }));
  fc.assert(
    fc.property(player, player, (me, other) => {
      const [loss, draw, win] = [0, 0.5, 1].map((score) => afterMatch(me, other, score, 0).rating);
      expect([loss <= me.rating, loss <= draw, draw <= win, me.rating <= win]).not.toContain(false);
    }),
  );
});
