import { at } from '../../engine/at.ts';
import type { Rng } from '../../engine/rng.ts';
import { distance, type Point } from './grid.ts';
import { MAX_ROUTE_POINTS } from './rules.ts';

/** The stops of a shortest walk, without its start. It is straight unless `rng` bends it. */
export function walk(from: Point, to: Point, longestStep: number, rng?: Rng): Point[] {
  const length = distance(from, to);
  const stops: Point[] = [];
  let [x, y] = from;
  // One bias for the whole walk, since a new one at each step would average out to straight.
  const bias = rng?.int(-length, length) ?? 0;
  for (let walked = 1; walked <= length; walked++) {
    const [across, down] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
    if (down === 0 || (across > 0 && across + bias >= down)) x += Math.sign(to[0] - x);
    else y += Math.sign(to[1] - y);
    if (walked % longestStep === 0 || walked === length) stops.push([x, y]);
  }
  return stops;
}

/** Rotates a loop, so that it starts some stops later. */
export const shift = <Stop>(loop: Stop[], by: number): Stop[] =>
  loop.map((_, index) => at(loop, (index + by) % loop.length));

/** A legal loop from the first stop through the others, or through as many as fit. */
export function tour(stops: Point[], longestStep: number, rng?: Rng): Point[] {
  const legs = stops.flatMap((from, index) =>
    walk(from, at(stops, (index + 1) % stops.length), longestStep, rng),
  );
  if (legs.length > MAX_ROUTE_POINTS) return tour(stops.slice(0, -1), longestStep, rng);
  return [at(stops, 0), ...legs.slice(0, -1)];
}
