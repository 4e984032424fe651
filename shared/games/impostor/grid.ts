export const BOARD_SIZE = 11;

export type Point = [x: number, y: number];

export const distance = (from: Point, to: Point): number =>
  Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);

export const isSamePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export const isOnBoard = (point: Point): boolean =>
  point.every((value) => value >= 0 && value < BOARD_SIZE);

export const pointText = ([x, y]: Point): string => `(${x},${y})`;

export const CELLS = Array.from({ length: BOARD_SIZE * BOARD_SIZE }, (_, index): Point => [
  index % BOARD_SIZE,
  Math.floor(index / BOARD_SIZE),
]);
