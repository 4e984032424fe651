import { expect, test } from 'vitest';
import { isRiver, isWall } from '../../../../shared/games/towers/map.ts';
import { CROWDED_SCALE, MAX_SHIFT, spaceOut } from './crowding.ts';

/** Units in adjacent cells, `columns` of them in each row. */
const block = (count, columns, x, y) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    x: x + (id % columns),
    y: y + Math.floor(id / columns),
  }));
const drawn = (units) =>
  spaceOut(units).map(({ x, y, shift }) => ({ x: x + shift.x, y: y + shift.y }));
const closest = (spots) =>
  Math.min(
    ...spots.flatMap((a, index) =>
      spots.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    ),
  );

test('a unit alone is drawn where it is, at its full size', () => {
  expect(spaceOut(block(1, 1, 10.5, 5.5))).toMatchObject([{ shift: { x: 0, y: 0 }, scale: 1 }]);
});

test.each([
  ['a queue', block(6, 6, 12.5, 5.5)],
  ['a block', block(6, 3, 12.5, 5.5)],
  ['a queue on a bridge', block(5, 5, 23.5, 5.5)],
])('%s spreads to more than twice its spacing, and stays near its cells', (_, units) => {
  expect(closest(drawn(units))).toBeGreaterThan(2);
  for (const { shift } of spaceOut(units))
    expect(Math.hypot(shift.x, shift.y)).toBeLessThan(MAX_SHIFT + 0.001);
});

test.each([
  ['on a bridge', block(24, 6, 23.5, 4.5)],
  ['on a bank', block(9, 3, 21.5, 9.5)],
  ['in a corner', block(9, 3, 1.5, 1.5)],
])('a crowd %s is not pushed into the water or a wall', (_, units) => {
  // A spot on the edge of a cell belongs to the cells on both sides.
  const cellsAt = ({ x, y }) =>
    [-0.01, 0.01].flatMap((dx) =>
      [-0.01, 0.01].map((dy) => ({ row: Math.floor(y + dy), column: Math.floor(x + dx) })),
    );
  const isOffLand = (spot) => cellsAt(spot).every((cell) => isRiver(cell) || isWall(cell));
  expect(drawn(units).filter(isOffLand)).toEqual([]);
});

test('units shrink only in a crowd, and not below the minimum scale', () => {
  const scaleAmong = (count) => spaceOut(block(count, 6, 12.5, 5.5))[0].scale;
  expect([1, 2, 3, 30].map(scaleAmong)).toEqual([1, 1, CROWDED_SCALE, CROWDED_SCALE]);
});
