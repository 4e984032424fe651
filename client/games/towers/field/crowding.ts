import type { Point } from './projection.ts';

/** No unit is drawn further than this many cells from its real position. */
const MAX_SHIFT = 0.9;
/** Units closer than this many cells overlap too much. */
const MIN_SPACING = 1.9;
/** A sideways offset, so that units in single file spread out too. */
const STAGGER = 0.25;
const SHRINK_PER_NEIGHBOUR = 0.1;
const MIN_SCALE = 0.62;

/** Where to draw a unit. Sprites are wider than cells, so close units are pushed apart. */
export function positionInCrowd(
  unit: Point & { id: number },
  crowd: (Point & { id: number })[],
): Point {
  const shift = { x: 0, y: 0 };
  for (const other of crowd) {
    const [x, y] = [unit.x - other.x, unit.y - other.y + Math.sign(unit.id - other.id) * STAGGER];
    const distance = Math.hypot(x, y);
    if (distance === 0 || distance >= MIN_SPACING) continue;
    const push = (MIN_SPACING - distance) / 2 / distance;
    shift.x += x * push;
    shift.y += y * push;
  }
  const fraction = Math.min(1, MAX_SHIFT / Math.hypot(shift.x, shift.y));
  return { x: unit.x + shift.x * fraction, y: unit.y + shift.y * fraction };
}

/** The scale at which to draw a unit. The denser its crowd, the smaller. */
export function scaleInCrowd(unit: Point, crowd: Point[]): number {
  const near = crowd.filter(({ x, y }) => Math.hypot(unit.x - x, unit.y - y) < MIN_SPACING);
  return Math.max(MIN_SCALE, 1 - SHRINK_PER_NEIGHBOUR * (near.length - 1));
}
