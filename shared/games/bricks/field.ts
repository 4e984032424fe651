/** Positions are in 200ths of a cell and velocities in 100ths, so half a tick adds dx and dy. */
export const CELL = 200;
/** In cells. */
export const WIDTH = 40;
export const HEIGHT = 24;
export const GRID = { left: 5, top: 3, brickWidth: 3, columns: 10 };

export const PADDLE_Y = 22 * CELL;
export const LAUNCH_Y = 21.5 * CELL;
export const DEATH_Y = 23 * CELL;

/** A mask for each row, in which bit c is the brick in column c. */
export type Bricks = readonly number[];

export interface Slot {
  row: number;
  column: number;
}

export const SPIRAL: Bricks = [
  '##########',
  '.........#',
  '########.#',
  '#......#.#',
  '#.######.#',
  '#........#',
  '##########',
].map((row) => row.split('').reduce((mask, sign, at) => mask | (sign === '#' ? 1 << at : 0), 0));

export const hasBrick = (bricks: Bricks, { row, column }: Slot): boolean =>
  (((bricks[row] ?? 0) >> column) & 1) === 1;

export const withoutBrick = (bricks: Bricks, { row, column }: Slot): Bricks =>
  bricks.map((mask, index) => (index === row ? mask & ~(1 << column) : mask));

/** Row by row, from the left. */
export const slotsOf = (bricks: Bricks): Slot[] =>
  bricks
    .flatMap((_, row) => Array.from({ length: GRID.columns }, (_, column) => ({ row, column })))
    .filter((slot) => hasBrick(bricks, slot));

export function brickAt(bricks: Bricks, x: number, y: number): Slot | null {
  const row = Math.floor(y / CELL) - GRID.top;
  const column = Math.floor((x - GRID.left * CELL) / (GRID.brickWidth * CELL));
  const isInGrid = row >= 0 && column >= 0 && column < GRID.columns;
  return isInGrid && hasBrick(bricks, { row, column }) ? { row, column } : null;
}

export const centreOf = ({ row, column }: Slot): [x: number, y: number] => [
  (GRID.left + GRID.brickWidth * (column + 0.5)) * CELL,
  (GRID.top + row + 0.5) * CELL,
];

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** Rounds toward zero, and never to the −0 that JSON cannot hold. */
export const truncate = (value: number): number => value | 0;
