import type { Rng } from '../../../engine/rng.ts';
import { otherSeat } from '../../../engine/seat.ts';
import { MOVES, type Battle, type Unit } from '../battle.ts';
import { columnFor, isFree, isTopLane, ROWS, xForSeat, type Cell, type Position } from '../map.ts';
import { isBehindTower, hasTower } from '../walk.ts';
import { sharedDraws } from './draws.ts';

/** Steps are whole multiples of this power of two, so that positions add up and mirror exactly. */
const SMALLEST_STEP = 1 / 65_536;

/** A unit that wants to enter a cell. */
interface Claim extends Cell {
  unit: Unit;
}

/** As player 1 sees it in the top lane. The other lanes are its mirror images. */
function waypointOf(unit: Unit, { towers }: Battle, jitter: number): Position {
  const { seat } = unit;
  const place = isTopLane(unit) ? 'top' : 'down';
  if (isBehindTower(unit) && hasTower(towers, seat, place)) return { y: 2, x: 11 + jitter };
  if (xForSeat(seat, unit.x) < 25) return { y: 6 + jitter, x: 25.5 };
  return hasTower(towers, otherSeat(seat), place)
    ? { y: 5 + jitter, x: 41.5 }
    : { y: 11 + jitter, x: 43.5 };
}

/** The column of a unit's position. On a border, the one farther from its own wall. */
const columnUnder = ({ seat, x }: Unit): number => columnFor(seat, Math.floor(xForSeat(seat, x)));

/** Moves a position on each axis on which it has not left its cell. */
function step(unit: Unit, waypoint: Position): void {
  const rowGap = (isTopLane(unit) ? waypoint.y : ROWS - waypoint.y) - unit.y;
  const columnGap = xForSeat(unit.seat, waypoint.x) - unit.x;
  const length = Math.abs(rowGap) + Math.abs(columnGap);
  if (length === 0) return;
  const partOf = (gap: number): number =>
    Math.trunc((gap * unit.arms.speed) / length / SMALLEST_STEP) * SMALLEST_STEP;

  if (Math.floor(unit.y) === unit.row) unit.y += partOf(rowGap);
  if (columnUnder(unit) === unit.column) unit.x += partOf(columnGap);
  if (Math.abs(rowGap) > Math.abs(columnGap)) {
    unit.move = rowGap < 0 ? MOVES.walkUp : MOVES.walkDown;
  } else unit.move = columnGap < 0 ? MOVES.walkLeft : MOVES.walkRight;
}

/** A free cell goes to the oldest unit that claims it, and to none if both sides do. */
function enterCells(claims: Claim[], battle: Battle): void {
  const granted = claims.filter((claim) => {
    const rivals = claims.filter(({ row, column }) => row === claim.row && column === claim.column);
    const isContested = rivals.some(({ unit }) => unit.seat !== claim.unit.seat);
    return rivals[0] === claim && !isContested && isFree(battle, claim);
  });
  for (const { unit, row, column } of granted) Object.assign(unit, { row, column });
}

/** As under standard rules, a unit's cell is updated one tick after its position. */
export function walkTogether(walkers: Unit[], battle: Battle, rng: Rng): void {
  const changingRow = walkers.filter((unit) => Math.floor(unit.y) !== unit.row);
  const changingColumn = walkers.filter((unit) => columnUnder(unit) !== unit.column);
  const drawsOf = sharedDraws(rng);
  for (const unit of walkers) step(unit, waypointOf(unit, battle, drawsOf(unit.seat).int(-1, 1)));
  enterCells(
    changingRow.map((unit) => ({ unit, row: Math.floor(unit.y), column: unit.column })),
    battle,
  );
  enterCells(
    changingColumn.map((unit) => ({ unit, row: unit.row, column: columnUnder(unit) })),
    battle,
  );
}
