import type { Point } from './layout.ts';

/** A quadratic curve. */
export interface Flight {
  from: Point;
  control: Point;
  to: Point;
}

/** A throw that rises by `arc` times its length, but stays below `ceiling`. */
export function flightBetween(from: Point, to: Point, arc: number, ceiling = -Infinity): Flight {
  const middle = (from.y + to.y) / 2;
  const peak = Math.max(ceiling, middle - arc * Math.hypot(to.x - from.x, to.y - from.y));
  return { from, to, control: { x: (from.x + to.x) / 2, y: 2 * Math.min(peak, middle) - middle } };
}

/** With `a` equal to `b`, a point on the curve. Otherwise the control point of the part between. */
export function pointOn({ from, control, to }: Flight, a: number, b = a): Point {
  const along = (axis: 'x' | 'y'): number =>
    (1 - a) * (1 - b) * from[axis] + (a + b - 2 * a * b) * control[axis] + a * b * to[axis];
  return { x: along('x'), y: along('y') };
}

/** The direction of travel, in radians. */
export function headingOn(flight: Flight, progress: number): number {
  const [behind, ahead] = [pointOn(flight, progress, 0), pointOn(flight, progress, 1)];
  return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
}
