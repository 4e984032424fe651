import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import {
  isFree,
  RIVER_COLUMNS,
  ROWS,
  ZONES,
  type Cell,
  type Ground,
} from '../../../../shared/games/towers/map.ts';
import { circle, onMap, type Brush } from './brush.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { centreOf } from './projection.ts';
import { stamp } from './sprites.ts';

export interface Placing {
  card: Card;
  cell: Cell;
}

/** What a player is about to do, drawn over the battle. */
export interface Plans {
  seat: Seat;
  /** Given while a card is chosen, to light the cells that would take it. */
  ground: Ground | null;
  ghost: (Placing & { isLegal: boolean }) | null;
  /** Sent, and not yet seen on the field. */
  pending: Placing[];
}

export function paintZone(brush: Brush, { seat, ground }: Plans): void {
  if (!ground) return;
  const { pen } = brush;
  const { rows, columns } = ZONES[seat];
  const land = { towers: ground.towers, units: [] };
  onMap(brush, () => {
    pen.fillStyle = 'rgb(5 7 15 / 35%)';
    pen.fillRect(seat === 0 ? RIVER_COLUMNS[1] + 1 : 1, 1, RIVER_COLUMNS[0] - 1, ROWS - 2);
    pen.fillStyle = pen.strokeStyle = SIDE_COLOURS[seat];
    pen.globalAlpha = 0.16;
    for (let row = rows[0]; row <= rows[1]; row++) {
      for (let column = columns[0]; column <= columns[1]; column++) {
        if (isFree(land, { row, column })) pen.fillRect(column + 0.05, row + 0.05, 0.9, 0.9);
      }
    }
  });
}

function paintPlacing(brush: Brush, { card, cell }: Placing, seat: Seat, alpha: number): void {
  const { pen, projection, sprites } = brush;
  const { x, y } = projection.toPicture(centreOf(cell));
  pen.globalAlpha = alpha;
  stamp(pen, sprites.unit(card, seat, seat === 1), x, y);
  pen.globalAlpha = 1;
}

export function paintPlans(brush: Brush, { seat, ghost, pending }: Plans): void {
  const { pen } = brush;
  for (const placing of pending) paintPlacing(brush, placing, seat, 0.7);
  if (!ghost) return;
  onMap(brush, () => {
    pen.strokeStyle = pen.fillStyle = ghost.isLegal ? COLOURS.text : COLOURS.harm;
    pen.lineWidth = 0.1;
    if (!ghost.isLegal) pen.setLineDash([0.4, 0.4]);
    circle(pen, centreOf(ghost.cell), Math.max(1.4, ghost.card.range));
    pen.stroke();
    pen.globalAlpha = 0.1;
    pen.fill();
  });
  paintPlacing(brush, ghost, seat, ghost.isLegal ? 0.85 : 0.35);
}
