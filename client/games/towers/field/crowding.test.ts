import { expect, test } from 'vitest';
import { scaleInCrowd, positionInCrowd } from './crowding.ts';

test('a unit alone is drawn where it is, and a crowd spreads by less than a cell', () => {
  const crowd = [0, 1, 2, 3].map((id) => ({ id, x: 10 + id * 0.4, y: 5 }));
  expect(positionInCrowd(crowd[0], [crowd[0]])).toEqual({ x: 10, y: 5 });
  const drawn = crowd.map((unit) => positionInCrowd(unit, crowd));
  for (const [id, { x, y }] of drawn.entries()) {
    expect(Math.hypot(x - crowd[id].x, y - crowd[id].y)).toBeLessThan(1);
    if (id > 0) expect(x - drawn[id - 1].x).toBeGreaterThan(0.4);
  }
});

test('units shrink only in a crowd, and not below the minimum scale', () => {
  const scaleAmong = (count) =>
    scaleInCrowd({ x: 5, y: 5 }, [{ x: 9, y: 5 }, ...Array(count).fill({ x: 5, y: 5 })]);
  expect([1, 3, 30].map(scaleAmong)).toEqual([1, 0.8, 0.62]);
});
