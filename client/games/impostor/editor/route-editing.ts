import { plural, t } from '@lingui/core/macro';
import { at } from '../../../../shared/engine/at.ts';
import {
  BOARD_SIZE,
  CELLS,
  distance,
  pointText,
  type Point,
} from '../../../../shared/games/impostor/grid.ts';
import { walk } from '../../../../shared/games/impostor/paths.ts';
import type { Plan } from '../../../../shared/games/impostor/plan.ts';
import { parseRoute } from '../../../../shared/games/impostor/route.ts';
import { MAX_ROUTE_POINTS, type Rules } from '../../../../shared/games/impostor/rules.ts';

/** A touch within this many cells of a station's centre snaps to it. */
const SNAP_RADIUS = 0.75;

const onBoard = (value: number): number => Math.min(BOARD_SIZE - 1, Math.max(0, Math.round(value)));

export const snap = ([x, y]: Point, snapTargets: Point[] = []): Point =>
  snapTargets.find((cell) => Math.hypot(cell[0] - x, cell[1] - y) < SNAP_RADIUS) ?? [
    onBoard(x),
    onBoard(y),
  ];

export function nextSteps(route: Point[], longestStep: number): Point[] {
  const end = route.at(-1);
  if (!end) return CELLS;
  return route.length < MAX_ROUTE_POINTS
    ? CELLS.filter((cell) => distance(end, cell) <= longestStep)
    : [];
}

/** Adds a cell. A distant one takes several steps, up to the route's maximum length. */
export function extended(route: Point[], to: Point, longestStep: number): Point[] {
  const end = route.at(-1);
  const steps = end && distance(end, to) > longestStep ? walk(end, to, longestStep) : [to];
  return [...route, ...steps].slice(0, MAX_ROUTE_POINTS);
}

/** The stops needed to get from the route's end back to its start. */
export const closingStops = (route: Point[], longestStep: number): Point[] =>
  route.length === 0
    ? []
    : walk(at(route, route.length - 1), at(route, 0), longestStep).slice(0, -1);

/** The route after "Close loop", or an empty one if that would not make it legal. */
function closed(route: Point[], longestStep: number): Point[] {
  const loop = parseRoute([...route, ...closingStops(route, longestStep)], longestStep);
  return loop.ok ? loop.value : [];
}

/** The plan to preview: open routes are closed, so that nobody jumps back to the start. */
export const withLoopsClosed = ({ crew, impostor }: Plan, rules: Rules): Plan => ({
  crew: crew.map((each) => ({ ...each, route: closed(each.route, rules.crewStep) })),
  impostor: { ...impostor, route: closed(impostor.route, rules.impostorStep) },
});

function describeLoop(route: Point[], longestStep: number): string {
  if (parseRoute(route, longestStep).ok) return t`The loop closes.`;
  const missing = closingStops(route, longestStep).length;
  if (missing === 0) return t`A step is too long for these rules.`;
  return route.length + missing > MAX_ROUTE_POINTS
    ? t`Too far from the start to close.`
    : plural(missing, {
        one: 'Open: # more stop to close.',
        other: 'Open: # more stops to close.',
      });
}

export function describeRoute(route: Point[], longestStep: number): string {
  const end = route.at(-1);
  if (!end) return t`No route yet. Choose where to start.`;
  const size = t`${{ count: route.length }} of ${{ max: MAX_ROUTE_POINTS }} stops, ending at ${{ cell: pointText(end) }}.`;
  return `${describeLoop(route, longestStep)} ${size}`;
}
