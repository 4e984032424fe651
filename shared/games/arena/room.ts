/** The cells along one side, including the wall at both ends. */
export const ROOM_SIZE = 14;
export const MELEE_REACH = 1.5;

export type Cell = [x: number, y: number];

export const isFloor = ([x, y]: Cell): boolean =>
  Math.min(x, y) >= 1 && Math.max(x, y) <= ROOM_SIZE - 2;

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export function squaredDistance(a: Cell, b: Cell): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return dx * dx + dy * dy;
}

export const isWithin = (range: number, a: Cell, b: Cell): boolean =>
  squaredDistance(a, b) <= range * range;

export const isInReach = (a: Cell, b: Cell): boolean => isWithin(MELEE_REACH, a, b);

const roundAwayFromZero = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

/** The cells that a missile crosses, ending at the target. Only used for drawing. */
export function missilePath([x, y]: Cell, target: Cell): Cell[] {
  const dx = target[0] - x;
  const dy = target[1] - y;
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, index) => [
    x + roundAwayFromZero(((index + 1) * dx) / length),
    y + roundAwayFromZero(((index + 1) * dy) / length),
  ]);
}
