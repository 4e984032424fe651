import { expect, test } from 'vitest';
import { easeOut, missileProgress, MISSILES_END, trailOpacity } from './timing.ts';

const LAUNCH_ORDERS = [0, 0.2, 0.5, 0.9];
const TIMES = Array.from({ length: 241 }, (_, step) => step / 200);

test('a missile waits for its launch, flies at a constant speed and then disappears', () => {
  expect(missileProgress(0.5, 0.3)).toBeNull();
  expect(missileProgress(0.5, 0.31)).toBe(0);
  expect(missileProgress(0.5, 0.535)).toBeCloseTo(0.5);
  expect(missileProgress(0.5, 0.77)).toBeNull();
});

test('a trail fades in, holds and fades out', () => {
  const opacities = [0, 0.025, 0.05, 0.35, 0.425, 0.5].map((time) => trailOpacity(0, time));
  expect(opacities).toEqual([0, 0.5, 1, 1, 0.5, 0].map((opacity) => expect.closeTo(opacity)));
});

test.each(LAUNCH_ORDERS)(
  'at launch order %d, a missile flies only along a visible trail',
  (launchOrder) => {
    const flying = TIMES.filter((time) => missileProgress(launchOrder, time) > 0);
    expect(flying.length).toBeGreaterThan(0);
    expect(flying.filter((time) => trailOpacity(launchOrder, time) === 0)).toEqual([]);
  },
);

test.each(LAUNCH_ORDERS)('at launch order %d, the last frame is empty', (launchOrder) => {
  expect([
    missileProgress(launchOrder, MISSILES_END),
    trailOpacity(launchOrder, MISSILES_END),
  ]).toEqual([null, 0]);
});

test('easing out covers most of the way in the first half', () => {
  expect([0, 0.5, 1].map(easeOut)).toEqual([0, 0.75, 1]);
});
