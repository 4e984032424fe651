import { expect, test } from 'vitest';
import { COLUMNS, isFree, ROWS, TOWER_SITES } from './map.ts';
import { battleWith, withoutTowers } from './testing/battles.ts';

const picture = (ground) =>
  Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) =>
      isFree(ground, { row, column }) ? '.' : '#',
    ).join(''),
  );

test('walls, river and towers block their cells', () => {
  const wall = '####################################################';
  const open = '#.......................####.......................#';
  const side = '#......####.............####.............####......#';
  const both = '#......####..............................####......#';
  const span = '#..................................................#';
  const main = '#..######...............####...............######..#';
  expect(picture(battleWith())).toEqual([
    ...[wall, open, open, side, both, both, both, span],
    ...Array(6).fill(main),
    ...[span, both, both, both, side, open, open, wall],
  ]);
});

test('a unit blocks its cell, and a fallen tower frees its own', () => {
  const ground = withoutTowers(battleWith([[1, '1', 5, 2]]), 1);
  expect(picture(ground)[5]).toBe('#.#......................................####......#');
});

test('the towers have their names, owners and anchors', () => {
  expect(
    TOWER_SITES.map(({ name, seat, anchor }) => [name, seat, anchor.row, anchor.column]),
  ).toEqual([
    ['p1_top', 0, 5, 10],
    ['p1_main', 0, 10, 8],
    ['p1_down', 0, 16, 10],
    ['p2_top', 1, 5, 41],
    ['p2_main', 1, 11, 43],
    ['p2_down', 1, 16, 41],
  ]);
});
