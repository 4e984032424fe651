import { at } from '../../engine/at.ts';
import { fail, succeed, type Result } from '../../engine/result.ts';
import { BOARD_SIZE, distance, isOnBoard, pointText, type Point } from './grid.ts';
import { MAX_ROUTE_POINTS } from './rules.ts';

export const isPoint = (raw: unknown): raw is Point =>
  Array.isArray(raw) && raw.length === 2 && raw.every(Number.isInteger);

export function parseRoute(raw: unknown, longestStep: number): Result<Point[]> {
  if (!Array.isArray(raw)) return fail('ERR_BAD_REQUEST', 'a route is a list of [x, y]');
  if (raw.length < 1 || raw.length > MAX_ROUTE_POINTS) {
    return fail(
      'ERR_ROUTE_LENGTH',
      `a route needs 1 to ${MAX_ROUTE_POINTS} stops, and this one has ${raw.length}`,
    );
  }
  const route: Point[] = [];
  for (const [index, point] of raw.entries()) {
    const name = `stop ${index + 1}`;
    if (!isPoint(point)) return fail('ERR_BAD_REQUEST', `${name} is not [x, y] in whole numbers`);
    if (!isOnBoard(point)) {
      const bounds = `coordinates go from 0 to ${BOARD_SIZE - 1}`;
      return fail('ERR_OFF_BOARD', `${name}, ${pointText(point)}, is off the board; ${bounds}`);
    }
    // Adding 0 turns -0, which would not survive being stored, into 0.
    route.push([point[0] + 0, point[1] + 0]);
  }
  for (const [index, from] of route.entries()) {
    const to = at(route, (index + 1) % route.length);
    const length = distance(from, to);
    if (length <= longestStep) continue;
    const way = index + 1 < route.length ? 'to' : 'back to';
    return fail(
      'ERR_STEP_LENGTH',
      `step ${index + 1}, from ${pointText(from)} ${way} ${pointText(to)}, is ${length} cells long; the most is ${longestStep}`,
    );
  }
  return succeed(route);
}
