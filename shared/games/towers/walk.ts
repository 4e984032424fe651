import type { Rng } from '../../engine/rng.ts';
import { otherSeat, type Seat } from '../../engine/seat.ts';
import { MOVES, type Battle, type Tower, type Unit } from './battle.ts';
import { columnFor, isFree, isTopLane, type Cell, type TowerSite } from './map.ts';

/** The rows of a lane's waypoints. Their columns are the same in both lanes. */
const LANES = {
  top: { place: 'top', detour: 2, bridge: 6, classicBridge: 7, tower: 5, main: 10 },
  down: { place: 'down', detour: 20, bridge: 15, classicBridge: 16, tower: 16, main: 11 },
} as const;

export const hasTower = (towers: Tower[], seat: Seat, place: TowerSite['place']): boolean =>
  towers.some(({ site }) => site.seat === seat && site.place === place);

export const isBehindTower = (unit: Unit): boolean =>
  (isTopLane(unit) ? unit.row <= 6 : unit.row >= 15) && columnFor(unit.seat, unit.column) < 10;

/** `jitter` is −1, 0 or 1. Columns are written for player 1. */
export function waypointOf(unit: Unit, { towers, rules }: Battle, jitter: number): Cell {
  const lane = isTopLane(unit) ? LANES.top : LANES.down;
  const isClassic = rules.edition === 'classic';
  const { seat } = unit;

  if (!isClassic && isBehindTower(unit) && hasTower(towers, seat, lane.place)) {
    return { row: lane.detour, column: columnFor(seat, 11 + jitter) };
  }
  if (seat === 0 ? unit.x < 25 : unit.x > 26) {
    return {
      row: isClassic ? lane.classicBridge : lane.bridge + jitter,
      column: columnFor(seat, 25),
    };
  }
  return hasTower(towers, otherSeat(seat), lane.place)
    ? { row: lane.tower + jitter, column: columnFor(seat, 41) }
    : { row: lane.main + jitter, column: columnFor(seat, 45) };
}

function moveToward({ y, x }: Unit, { row, column }: Cell): number {
  if (Math.abs(row - y) > Math.abs(column - x)) return row < y ? MOVES.walkUp : MOVES.walkDown;
  return column < x ? MOVES.walkLeft : MOVES.walkRight;
}

/** On each axis, a position that has left its cell stops until the unit enters the new cell. */
export function walk(unit: Unit, battle: Battle, rng: Rng): void {
  const waypoint = waypointOf(unit, battle, rng.int(-1, 1));
  const rowGap = waypoint.row - unit.y;
  const columnGap = waypoint.column - unit.x;
  const length = Math.abs(rowGap) + Math.abs(columnGap);
  if (length === 0) return;

  const row = Math.floor(unit.y);
  if (row === unit.row) unit.y += (rowGap * unit.arms.speed) / length;
  else if (isFree(battle, { row, column: unit.column })) unit.row = row;

  const column = Math.floor(unit.x);
  if (column === unit.column) unit.x += (columnGap * unit.arms.speed) / length;
  else if (isFree(battle, { row: unit.row, column })) unit.column = column;

  unit.move = moveToward(unit, waypoint);
}
