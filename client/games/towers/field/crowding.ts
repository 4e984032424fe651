import { BRIDGE_ROWS, COLUMNS, RIVER_COLUMNS, ROWS } from '../../../../shared/games/towers/map.ts';
import { clamp } from '../../../ui/easing.ts';
import type { Point } from './projection.ts';

/** No unit is drawn further than this many cells from its real position. */
export const MAX_SHIFT = 2;
/** Figures closer than this many cells hide each other. */
const SPACING = 3.1;
/** A first step to the side, without which units in single file would stay in it. */
const STAGGER = 0.3;
const PASSES = 12;
/** The size of a figure in a crowd. There is only one, because each size needs its own sprites. */
export const CROWDED_SCALE = 0.84;
const CROWDED_NEIGHBOURS = 2;

type Unit = Point & { id: number };

function pushApart(a: Point, b: Point): void {
  const [x, y] = [a.x - b.x, a.y - b.y];
  const squared = x * x + y * y;
  if (squared === 0 || squared >= SPACING * SPACING) return;
  const push = (SPACING / Math.sqrt(squared) - 1) / 2;
  a.x += x * push;
  a.y += y * push;
  b.x -= x * push;
  b.y -= y * push;
}

/** Keeps a spot near the unit's real position, inside the walls and out of the water. */
function confine(spot: Point, unit: Point): void {
  const [x, y] = [spot.x - unit.x, spot.y - unit.y];
  const fraction = Math.min(1, MAX_SHIFT / Math.hypot(x, y));
  spot.x = clamp(unit.x + x * fraction, 1, COLUMNS - 1);
  spot.y = clamp(unit.y + y * fraction, 1, ROWS - 1);

  const [leftBank, rightBank] = [RIVER_COLUMNS[0], RIVER_COLUMNS[1] + 1];
  if (spot.x <= leftBank || spot.x >= rightBank) return;
  const bridge = BRIDGE_ROWS.find(([first, last]) => unit.y >= first && unit.y <= last + 1);
  if (bridge) spot.y = clamp(spot.y, bridge[0], bridge[1] + 1);
  else spot.x = unit.x < COLUMNS / 2 ? leftBank : rightBank;
}

const countNear = (spot: Point, spots: Point[], distance: number): number =>
  spots.filter(
    (other) => other !== spot && (other.x - spot.x) ** 2 + (other.y - spot.y) ** 2 < distance ** 2,
  ).length;

export interface Spacing {
  /** How far from its position the unit is drawn. */
  shift: Point;
  scale: number;
}

/** Figures are wider than cells, so those in a crowd move apart and shrink. */
export function spaceOut<Each extends Unit>(units: Each[]): (Each & Spacing)[] {
  const crowd = units.map((unit) => {
    const step = countNear(unit, units, SPACING) > 0 ? STAGGER * ((unit.id % 3) - 1) : 0;
    return { unit, spot: { x: unit.x, y: unit.y + step } };
  });
  for (let pass = 0; pass < PASSES; pass++) {
    for (const a of crowd) {
      for (const b of crowd) if (a.unit.id < b.unit.id) pushApart(a.spot, b.spot);
    }
    for (const { unit, spot } of crowd) confine(spot, unit);
  }
  return crowd.map(({ unit, spot }) => ({
    ...unit,
    shift: { x: spot.x - unit.x, y: spot.y - unit.y },
    scale: countNear(unit, units, SPACING) >= CROWDED_NEIGHBOURS ? CROWDED_SCALE : 1,
  }));
}
