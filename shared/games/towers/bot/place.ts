import type { Seat } from '../../../engine/seat.ts';
import { contains, COLUMNS, columnFor, isFree, ZONES, type Cell, type Ground } from '../map.ts';
import type { Spot } from './lanes.ts';

/** The legal cell nearest to a spot, and of those the one farthest back. */
export function freeCellNear(spot: Spot, seat: Seat, ground: Ground): Cell | null {
  for (let distance = 0; distance < COLUMNS; distance++) {
    for (let ahead = -distance; ahead <= distance; ahead++) {
      const aside = distance - Math.abs(ahead);
      for (const row of [spot.row - aside, spot.row + aside]) {
        const cell = { row, column: columnFor(seat, spot.depth + ahead) };
        if (contains(ZONES[seat], cell) && isFree(ground, cell)) return cell;
      }
    }
  }
  return null;
}
