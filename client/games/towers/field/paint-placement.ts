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
import { CLOTH, HARM } from '../../../art/palette.ts';
import { feetOf } from './anchors.ts';
import { circle, inMapSpace, type RenderState } from './canvas.ts';
import { COLOURS } from './palette.ts';
import { centreOf } from './projection.ts';

export interface Placement {
  card: Card;
  cell: Cell;
}

/** What a player is about to do, drawn over the battle. */
export interface PlacementOverlay {
  seat: Seat;
  /** Set while a card is selected, to highlight the cells where it can be placed. */
  ground: Ground | null;
  ghost: (Placement & { isLegal: boolean }) | null;
  /** Deployments that have been sent, but are not in a snapshot yet. */
  pending: Placement[];
}

export function paintZone(render: RenderState, { seat, ground }: PlacementOverlay): void {
  if (!ground) return;
  const { ctx } = render;
  const { rows, columns } = ZONES[seat];
  const land = { towers: ground.towers, units: [] };
  inMapSpace(render, () => {
    ctx.fillStyle = 'rgb(5 7 15 / 35%)';
    ctx.fillRect(seat === 0 ? RIVER_COLUMNS[1] + 1 : 1, 1, RIVER_COLUMNS[0] - 1, ROWS - 2);
    ctx.fillStyle = ctx.strokeStyle = CLOTH[seat][0];
    ctx.globalAlpha = 0.26;
    for (let row = rows[0]; row <= rows[1]; row++) {
      for (let column = columns[0]; column <= columns[1]; column++) {
        if (isFree(land, { row, column })) ctx.fillRect(column + 0.05, row + 0.05, 0.9, 0.9);
      }
    }
  });
}

function paintPlacement(render: RenderState, unit: Placement, seat: Seat, alpha: number): void {
  const { ctx, sprites } = render;
  const { code } = unit.card;
  ctx.globalAlpha = alpha;
  sprites.copy(
    ctx,
    sprites.unit(code, seat, 'idle', seat === 1),
    feetOf(render, code, centreOf(unit.cell)),
  );
  ctx.globalAlpha = 1;
}

export function paintPlacements(render: RenderState, overlay: PlacementOverlay): void {
  const { seat, ghost, pending } = overlay;
  const { ctx } = render;
  for (const placement of pending) paintPlacement(render, placement, seat, 0.7);
  if (!ghost) return;
  inMapSpace(render, () => {
    ctx.strokeStyle = ctx.fillStyle = ghost.isLegal ? COLOURS.text : HARM;
    ctx.lineWidth = 0.1;
    if (!ghost.isLegal) ctx.setLineDash([0.4, 0.4]);
    circle(ctx, centreOf(ghost.cell), Math.max(1.4, ghost.card.range));
    ctx.stroke();
    ctx.globalAlpha = 0.1;
    ctx.fill();
  });
  paintPlacement(render, ghost, seat, ghost.isLegal ? 0.85 : 0.35);
}
