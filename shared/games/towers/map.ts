import type { Seat } from '../../engine/seat.ts';

export const ROWS = 22;
export const COLUMNS = 52;
export const TOWERS_PER_SIDE = 3;

export interface Cell {
  row: number;
  column: number;
}

/** In fractional rows and columns. A cell's centre is at (row + 0.5, column + 0.5). */
export interface Position {
  y: number;
  x: number;
}

/** Both ends are included. */
export type Span = readonly [first: number, last: number];

export interface Area {
  rows: Span;
  columns: Span;
}

export interface TowerSite extends Area {
  /** From 1 to 6, which is also the order in which towers act. */
  number: number;
  name: string;
  seat: Seat;
  place: 'top' | 'main' | 'down';
  /** Every distance to or from a tower is measured here, except under fair rules. */
  anchor: Cell;
}

export const RIVER_COLUMNS: Span = [24, 27];
export const BRIDGE_ROWS: readonly Span[] = [
  [4, 7],
  [14, 17],
];

export const ZONES: readonly [Area, Area] = [
  { rows: [1, 20], columns: [1, 24] },
  { rows: [1, 20], columns: [27, 50] },
];

const site = (
  number: number,
  place: TowerSite['place'],
  rows: Span,
  columns: Span,
  [row, column]: [number, number],
): TowerSite => {
  const seat = number <= TOWERS_PER_SIDE ? 0 : 1;
  const name = `p${seat + 1}_${place}`;
  return { number, name, seat, place, rows, columns, anchor: { row, column } };
};

export const TOWER_SITES: readonly TowerSite[] = [
  site(1, 'top', [3, 6], [7, 10], [5, 10]),
  site(2, 'main', [8, 13], [3, 8], [10, 8]),
  site(3, 'down', [15, 18], [7, 10], [16, 10]),
  site(4, 'top', [3, 6], [41, 44], [5, 41]),
  site(5, 'main', [8, 13], [43, 48], [11, 43]),
  site(6, 'down', [15, 18], [41, 44], [16, 41]),
];

const spans = ([first, last]: Span, value: number): boolean => value >= first && value <= last;

export const contains = ({ rows, columns }: Area, { row, column }: Cell): boolean =>
  spans(rows, row) && spans(columns, column);

export const isWall = ({ row, column }: Cell): boolean =>
  row <= 0 || row >= ROWS - 1 || column <= 0 || column >= COLUMNS - 1;

export const isRiver = ({ row, column }: Cell): boolean =>
  spans(RIVER_COLUMNS, column) && !BRIDGE_ROWS.some((bridge) => spans(bridge, row));

export const isTopLane = ({ row }: Cell): boolean => row <= 10;

/** A column as the other side sees it. */
export const mirrored = (column: number): number => COLUMNS - 1 - column;

/** Mirrors a column for seat 1. It converts both ways between the map and a seat's side. */
export const columnFor = (seat: Seat, column: number): number =>
  seat === 0 ? column : mirrored(column);

/** Like `columnFor`, for a position. */
export const xForSeat = (seat: Seat, x: number): number => (seat === 0 ? x : COLUMNS - x);

/** The middle of a tower's front column. Unlike `anchor`, it is symmetric between seats. */
export const fairAnchorOf = ({ rows: [first, last], anchor }: TowerSite): Position => ({
  y: (first + last + 1) / 2,
  x: anchor.column + 0.5,
});

/** What blocks cells. Both a `Battle` and the result of `fieldIn` have this shape. */
export interface Ground {
  towers: readonly { site: TowerSite }[];
  units: readonly Cell[];
}

export const isFree = ({ towers, units }: Ground, cell: Cell): boolean =>
  !isWall(cell) &&
  !isRiver(cell) &&
  !towers.some((tower) => contains(tower.site, cell)) &&
  !units.some(({ row, column }) => row === cell.row && column === cell.column);
