import { at } from '../../engine/at.ts';
import { fail, succeed, type Result } from '../../engine/result.ts';
import { forPrograms, message } from '../../text/message.ts';
import { BOARD_SIZE, distance, isOnBoard, pointText, type Point } from './grid.ts';
import { MAX_ROUTE_POINTS } from './rules.ts';

export const isPoint = (raw: unknown): raw is Point =>
  Array.isArray(raw) && raw.length === 2 && raw.every(Number.isInteger);

export function parseRoute(raw: unknown, longestStep: number): Result<Point[]> {
  if (!Array.isArray(raw))
    return fail('ERR_BAD_REQUEST', forPrograms('a route is a list of [x, y]'));
  if (raw.length < 1 || raw.length > MAX_ROUTE_POINTS) {
    return fail(
      'ERR_ROUTE_LENGTH',
      message('impostor.routeLength', 'a route needs 1 to {max} stops, and this one has {count}', {
        max: MAX_ROUTE_POINTS,
        count: raw.length,
      }),
    );
  }
  const route: Point[] = [];
  for (const [index, point] of raw.entries()) {
    const name = `stop ${index + 1}`;
    if (!isPoint(point))
      return fail('ERR_BAD_REQUEST', forPrograms(`${name} is not [x, y] in whole numbers`));
    if (!isOnBoard(point)) {
      const bounds = `coordinates go from 0 to ${BOARD_SIZE - 1}`;
      return fail(
        'ERR_OFF_BOARD',
        forPrograms(`${name}, ${pointText(point)}, is off the board; ${bounds}`),
      );
    }
    // Adding 0 turns -0, which would not survive being stored, into 0.
    route.push([point[0] + 0, point[1] + 0]);
  }
  for (const [index, from] of route.entries()) {
    const to = at(route, (index + 1) % route.length);
    const length = distance(from, to);
    if (length <= longestStep) continue;
    const values = {
      step: index + 1,
      from: pointText(from),
      to: pointText(to),
      length,
      max: longestStep,
    };
    return fail(
      'ERR_STEP_LENGTH',
      index + 1 < route.length
        ? message(
            'impostor.longStep',
            'step {step}, from {from} to {to}, is {length} cells long; the most is {max}',
            values,
          )
        : message(
            'impostor.longStepBack',
            'step {step}, from {from} back to {to}, is {length} cells long; the most is {max}',
            values,
          ),
    );
  }
  return succeed(route);
}
