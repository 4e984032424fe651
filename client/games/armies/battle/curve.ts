export interface Point {
  x: number;
  y: number;
}

/** A quadratic Bézier curve, which is the arc of a thrown thing. */
export interface Curve {
  start: Point;
  bend: Point;
  end: Point;
}

/** `share` runs from 0 at the start to 1 at the end. */
export function pointOn({ start, bend, end }: Curve, share: number): Point {
  const rest = 1 - share;
  const along = (axis: keyof Point): number =>
    rest * rest * start[axis] + 2 * rest * share * bend[axis] + share * share * end[axis];
  return { x: along('x'), y: along('y') };
}

const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const pathData = ({ start, bend, end }: Curve): string =>
  `M${pair(start)}Q${pair(bend)} ${pair(end)}`;

/** The top left and bottom right corners of the smallest box around some curves. */
export function boundsOf(curves: Curve[]): [Point, Point] {
  const extremes = (axis: keyof Point): number[] =>
    curves.flatMap((curve) => {
      const [start, bend, end] = [curve.start[axis], curve.bend[axis], curve.end[axis]];
      const turnsAt = (start - bend) / (start - 2 * bend + end);
      return [start, end, turnsAt > 0 && turnsAt < 1 ? pointOn(curve, turnsAt)[axis] : end];
    });
  const [xs, ys] = [extremes('x'), extremes('y')];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}
