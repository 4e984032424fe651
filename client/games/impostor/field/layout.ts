import type { CSSProperties } from 'react';
import { BOARD_SIZE, isSamePoint, type Point } from '../../../../shared/games/impostor/grid.ts';

/** In SVG units. The origin is the centre of cell (0,0). */
export const CELL = 10;
export const FLOOR = BOARD_SIZE * CELL;
/** Room for the hats and names of those on the edge. */
const MARGIN = 3;
const [START, EXTENT] = [-CELL / 2 - MARGIN, FLOOR + 2 * MARGIN];

export const VIEW_BOX = `${START} ${START} ${EXTENT} ${EXTENT}`;

/** Converts a fraction of the SVG's width or height to a fractional cell coordinate. */
export const coordinateAt = (fraction: number): number => (START + fraction * EXTENT) / CELL;

export const placedAt = ([x, y]: Point, scale = 1): CSSProperties => ({
  transform: `translate(${x * CELL}px, ${y * CELL}px) scale(${scale})`,
});

export interface Spot {
  centre: Point;
  scale: number;
}

/** Arranges characters that share a cell in rows, at a smaller scale. */
export const spread = (places: Point[]): Spot[] =>
  places.map((place, index) => {
    const isHere = (other: Point): boolean => isSamePoint(other, place);
    const count = places.filter(isHere).length;
    const rank = places.slice(0, index).filter(isHere).length;
    const perRow = count <= 3 ? count : Math.ceil(count / 2);
    const row = Math.floor(rank / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const across = ((rank % perRow) - (inRow - 1) / 2) * 0.55;
    const down = count > 3 ? row * 0.9 - 0.75 : 0;
    return { centre: [place[0] + across, place[1] + down], scale: count === 1 ? 1.1 : 0.85 };
  });

const [LINE, NAME_WIDTH] = [0.38, 1.6];

/** Names go under their figures, and move away where one would cover another. */
export function nameSpots(places: Point[]): Point[] {
  const spots: Point[] = [];
  for (const [column, row] of places) {
    const x = Math.min(Math.max(column, 0.2), BOARD_SIZE - 1.2);
    const isTaken = (y: number): boolean =>
      spots.some(
        (spot) => Math.abs(spot[0] - x) < NAME_WIDTH && Math.abs(spot[1] - y) < LINE * 0.9,
      );
    let y = row + 0.68;
    if (row === BOARD_SIZE - 1 && isTaken(y)) y = row - 1.1;
    while (isTaken(y)) y += row === BOARD_SIZE - 1 ? -LINE : LINE;
    spots.push([x, y]);
  }
  return spots;
}
