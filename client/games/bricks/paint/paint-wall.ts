import type { Board } from '../../../../shared/games/bricks/board.ts';
import {
  CELL,
  centreOf,
  GRID,
  HEIGHT,
  slotsOf,
  WIDTH,
  type Slot,
} from '../../../../shared/games/bricks/field.ts';
import { brickColour, NIGHT, WELL, WHITE, YELLOW } from '../palette.ts';
import { BALL_RADIUS, box, disc, paintText, type Context2D } from './canvas.ts';

const GAP = 0.1;

function paintFrames(ctx: Context2D, sideColour: string): void {
  const frame = (outset: number): void =>
    box(ctx, WIDTH / 2, HEIGHT / 2, WIDTH + 2 * outset, HEIGHT + 2 * outset, outset);
  frame(0.82);
  ctx.fillStyle = WELL;
  ctx.fill();
  ctx.strokeStyle = YELLOW;
  ctx.lineWidth = 0.22;
  ctx.stroke();

  const sky = ctx.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#1a2048');
  sky.addColorStop(0.7, NIGHT);
  const glow = ctx.createRadialGradient(WIDTH / 2, HEIGHT + 12, 8, WIDTH / 2, HEIGHT + 12, 27);
  glow.addColorStop(0, `${sideColour}40`);
  glow.addColorStop(1, `${sideColour}00`);
  // The rules treat a ball as a point, so the walls are drawn one ball radius further out.
  frame(BALL_RADIUS + 0.05);
  for (const fill of [sky, glow]) {
    ctx.fillStyle = fill;
    ctx.fill();
  }
  ctx.strokeStyle = WHITE;
  ctx.lineWidth = 0.1;
  ctx.stroke();

  ctx.fillStyle = '#ffffff1c';
  for (let x = 2; x < WIDTH; x += 2) for (let y = 2; y < HEIGHT; y += 2) disc(ctx, x, y, 0.05);
}

function paintBrick(ctx: Context2D, slot: Slot, colour: string, letter: string): void {
  const [across, down] = centreOf(slot);
  const [x, y] = [across / CELL, down / CELL];
  const sheen = ctx.createLinearGradient(0, y - 0.5, 0, y + 0.5);
  sheen.addColorStop(0, '#ffffff70');
  sheen.addColorStop(0.4, '#ffffff00');
  sheen.addColorStop(1, '#00000030');
  box(ctx, x, y, GRID.brickWidth - GAP, 1 - GAP, 0.16);
  for (const fill of [colour, sheen]) {
    ctx.fillStyle = fill;
    ctx.fill();
  }
  ctx.fillStyle = NIGHT;
  paintText(ctx, letter, x, y - 0.02, 0.78, 1.3);
  // The brackets are drawn separately, so that a right-to-left letter cannot mirror them.
  ctx.fillStyle = `${NIGHT}99`;
  paintText(ctx, '[', x - 0.85, y - 0.04, 0.66);
  paintText(ctx, ']', x + 0.85, y - 0.04, 0.66);
}

/** The background and the bricks, which are repainted only when a brick breaks. */
export function paintWall(
  ctx: Context2D,
  { bricks, level }: Board,
  sideColour: string,
  letterOn: (slot: Slot) => string,
): void {
  paintFrames(ctx, sideColour);
  for (const slot of slotsOf(bricks))
    paintBrick(ctx, slot, brickColour(slot.row, level), letterOn(slot));
}
