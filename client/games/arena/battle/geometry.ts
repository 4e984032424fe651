import type { CSSProperties } from 'react';
import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import { ROOM_SIZE, type Cell } from '../../../../shared/games/arena/room.ts';

/** `CELL` and `SIDE` are in SVG user units. */
export const CELL = 40;
export const SIDE = ROOM_SIZE * CELL;

const MAX_ZOOM = 1.35;
/** Cells that the camera shows beyond the gap between the fighters. */
const MARGIN_CELLS = 9.5;

export const centreOf = (cell: Cell): Cell => [(cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL];

/** For the `translate` property. */
export const translationOf = (cell: Cell): string => `${centreOf(cell).join('px ')}px`;

export const degreesBetween = (from: Cell, to: Cell): number =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** Where the fighters stood for this round's attacks. A chased fighter moves only after them. */
export const attackCells = ({ roles }: Setup, { cells, from }: View): BySeat<Cell> =>
  bySeat((seat) => (roles[seat] === 'chased' ? from : cells)[seat]);

/** Zooms in as the fighters get closer, without showing anything outside the wall. */
export function cameraOn([a, b]: BySeat<Cell>): CSSProperties {
  const gap = Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  const zoom = Math.max(1, Math.min(MAX_ZOOM, ROOM_SIZE / (gap + MARGIN_CELLS)));
  const shift = centreOf([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]).map((middle) =>
    Math.min(0, Math.max(SIDE - SIDE * zoom, SIDE / 2 - middle * zoom)),
  );
  return { '--camera': `translate(${shift.join('px, ')}px) scale(${zoom})` } as CSSProperties;
}
