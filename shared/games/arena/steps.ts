import type { Rng } from '../../engine/rng.ts';
import { isFloor, isInReach, isSameCell, squaredDistance, type Cell } from './room.ts';

/** The move that a fighter attempted. If it is blocked, it stays where it is. */
export type Move = 'pursue' | 'flee' | 'wander' | 'stand';

/** Up, down, left and right. Seeded choices depend on this order. */
const DIRECTIONS: Cell[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

const isFree = (cell: Cell, enemy: Cell): boolean => isFloor(cell) && !isSameCell(cell, enemy);

function pursue(cell: Cell, enemy: Cell): Cell {
  if (isInReach(cell, enemy)) return cell;
  const [x, y] = cell;
  const dx = enemy[0] - x;
  const dy = enemy[1] - y;
  return Math.abs(dx) >= Math.abs(dy) ? [x + Math.sign(dx), y] : [x, y + Math.sign(dy)];
}

function flee(cell: Cell, enemy: Cell, rng: Rng): Cell {
  const free = DIRECTIONS.map(([dx, dy]): Cell => [cell[0] + dx, cell[1] + dy]).filter((each) =>
    isFree(each, enemy),
  );
  const farthest = Math.max(...free.map((each) => squaredDistance(each, enemy)));
  if (farthest <= squaredDistance(cell, enemy)) return cell;
  return rng.pick(free.filter((each) => squaredDistance(each, enemy) === farthest));
}

function wander(cell: Cell, enemy: Cell, rng: Rng): Cell {
  const [x, y] = cell;
  const [dx, dy] = rng.pick(DIRECTIONS);
  const ways: Cell[] = [
    [x + dx, y + dy],
    [x - dx, y - dy],
  ];
  return ways.find((each) => isFree(each, enemy)) ?? cell;
}

/** Computes the next cell for each move. */
export const STEPS: Record<Move, (cell: Cell, enemy: Cell, rng: Rng) => Cell> = {
  pursue,
  flee,
  wander,
  stand: (cell) => cell,
};
