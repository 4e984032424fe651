import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreSeries } from './series.ts';

test.each([
  [3, 0, [0, 0], { wins: [2, 0], over: true, winner: 0 }],
  [3, 0, [0, 1], { wins: [1, 1], over: false, winner: null }],
  [3, 0, [1, null], { wins: [0, 1], over: false, winner: null }],
  [3, 0, [1, null, null], { wins: [0, 1], over: true, winner: 1 }],
  [3, 0, [0, 1, null], { wins: [1, 1], over: true, winner: null }],
  [5, 0, [0, null, 0, null], { wins: [2, 0], over: true, winner: 0 }],
  [1, 2, [null, null], { wins: [0, 0], over: false, winner: null }],
  [1, 2, [null, 1], { wins: [0, 1], over: true, winner: 1 }],
  [1, 2, [null, null, null], { wins: [0, 0], over: true, winner: null }],
])('best of %i with %i tie-breaks after %j', (bestOf, tieBreaks, winners, score) => {
  expect(scoreSeries({ bestOf, tieBreaks }, winners)).toEqual(score);
});

test('a series ends in time, and stopping early never changes who wins', () => {
  const games = fc.array(fc.constantFrom(0, 1, null), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(1, 3, 5), games, (bestOf, winners) => {
      const after = (count) => scoreSeries({ bestOf, tieBreaks: 0 }, winners.slice(0, count));
      const length = [1, 2, 3, 4, 5].find((count) => after(count).over);
      expect(length).toBeLessThanOrEqual(bestOf);
      expect(after(length).winner).toBe(after(bestOf).winner);
    }),
  );
});
