export interface Point {
  x: number;
  y: number;
}

/** A quadratic Bézier curve. */
export interface Curve {
  start: Point;
  control: Point;
  end: Point;
}

/** `progress` runs from 0 at the start to 1 at the end. */
export function pointOn({ start, control, end }: Curve, progress: number): Point {
  const rest = 1 - progress;
  const along = (axis: keyof Point): number =>
    rest * rest * start[axis] +
    2 * rest * progress * control[axis] +
    progress * progress * end[axis];
  return { x: along('x'), y: along('y') };
}

const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const pathData = ({ start, control, end }: Curve): string =>
  `M${pair(start)}Q${pair(control)} ${pair(end)}`;

/** The top left and bottom right corners of the smallest box around some curves. */
export function boundsOf(curves: Curve[]): [Point, Point] {
  const extremes = (axis: keyof Point): number[] =>
    curves.flatMap((curve) => {
      const [start, control, end] = [curve.start[axis], curve.control[axis], curve.end[axis]];
      const turnsAt = (start - control) / (start - 2 * control + end);
      return [start, end, turnsAt > 0 && turnsAt < 1 ? pointOn(curve, turnsAt)[axis] : end];
    });
  const [xs, ys] = [extremes('x'), extremes('y')];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}
