import type { Seat } from '../../../../shared/engine/seat.ts';
import { COLUMNS, ROWS, type Area, type Cell } from '../../../../shared/games/towers/map.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Extent {
  width: number;
  height: number;
}

export type Box = Point & Extent;

/** The playable field plus a margin, so that no sprite is cut off. */
const LENGTH = COLUMNS - 1;
const BREADTH = ROWS + 0.5;
/** Cells may be this much longer one way, to fill the screen. */
const MAX_STRETCH = 1.25;

export const boxOf = ({ rows, columns }: Area): Box => ({
  x: columns[0],
  y: rows[0],
  width: columns[1] - columns[0] + 1,
  height: rows[1] - rows[0] + 1,
});

export const middleOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const centreOf = ({ row, column }: Cell): Point => ({ x: column + 0.5, y: row + 0.5 });

/** Converts between map cells and canvas pixels. In portrait, `nearSeat` is at the bottom. */
export class Projection {
  readonly isPortrait: boolean;
  /** The mean size of a cell in pixels, for things that are drawn unstretched. */
  readonly cell: number;
  /** The map-to-canvas transform, as arguments for `ctx.transform`. */
  readonly matrix: [number, number, number, number, number, number];

  constructor(
    readonly size: Extent,
    nearSeat: Seat,
  ) {
    const { width, height } = size;
    this.isPortrait = height > width;
    const fitAlong = Math.max(width, height, 1) / LENGTH;
    const fitAcross = Math.max(Math.min(width, height), 1) / BREADTH;
    const along = Math.min(fitAlong, fitAcross * MAX_STRETCH);
    const across = Math.min(fitAcross, fitAlong * MAX_STRETCH);
    this.cell = (along + across) / 2;

    const turn = nearSeat === 0 ? 1 : -1;
    const [a, b, c, d] = this.isPortrait
      ? [0, -turn * along, turn * across, 0]
      : [along, 0, 0, across];
    this.matrix = [
      a,
      b,
      c,
      d,
      (width - a * COLUMNS - c * ROWS) / 2,
      (height - b * COLUMNS - d * ROWS) / 2,
    ];
  }

  toCanvas({ x, y }: Point): Point {
    const [a, b, c, d, e, f] = this.matrix;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  cellAt({ x, y }: Point): Cell {
    const [a, b, c, d, e, f] = this.matrix;
    const [column, row] = this.isPortrait ? [(y - f) / b, (x - e) / c] : [(x - e) / a, (y - f) / d];
    return { row: Math.floor(row), column: Math.floor(column) };
  }

  /** The cell `x` cells to the right and `y` cells down, as seen on the screen. */
  stepFrom({ row, column }: Cell, { x, y }: Point): Cell {
    const [, b, c] = this.matrix;
    return this.isPortrait
      ? { row: row + x * Math.sign(c), column: column + y * Math.sign(b) }
      : { row: row + y, column: column + x };
  }
}
