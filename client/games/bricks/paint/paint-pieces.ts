import {
  halfWidthOf,
  isWaiting,
  type Ball,
  type Board,
  type Boss,
  type Capsule,
} from '../../../../shared/games/bricks/board.ts';
import { isBossFalling } from '../../../../shared/games/bricks/boss.ts';
import { CELL, LAUNCH_Y, PADDLE_Y } from '../../../../shared/games/bricks/field.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { HARM } from '../../../art/palette.ts';
import { CAPSULE_COLOURS, NIGHT, WHITE, YELLOW } from '../palette.ts';
import { BALL_RADIUS, box, disc, paintText, type Context2D } from './canvas.ts';

const PADDLE_HEIGHT = 0.8;
const PADDLE_MIDDLE = PADDLE_Y / CELL + BALL_RADIUS / 2 + PADDLE_HEIGHT / 2;

function paintPaddle(ctx: Context2D, board: Board, rules: Rules, colour: string): void {
  const { paddle, wide } = board;
  const width = 2 * halfWidthOf(board, rules);
  ctx.fillStyle = `${colour}28`;
  box(ctx, paddle, PADDLE_MIDDLE, width + 0.45, PADDLE_HEIGHT + 0.45, 0.65);
  ctx.fill();
  ctx.fillStyle = colour;
  box(ctx, paddle, PADDLE_MIDDLE, width, PADDLE_HEIGHT, 0.4);
  ctx.fill();
  ctx.fillStyle = '#ffffff80';
  box(ctx, paddle, PADDLE_MIDDLE - 0.2, width - 0.8, 0.14, 0.07);
  ctx.fill();
  if (wide === 0) return;
  ctx.fillStyle = CAPSULE_COLOURS.W;
  box(ctx, paddle, PADDLE_MIDDLE + 0.9, (width * wide) / rules.wideTicks, 0.26, 0.13);
  ctx.fill();
}

function paintBall(ctx: Context2D, [x, y, dx, dy]: Ball, hasTail: boolean): void {
  if (hasTail) {
    ctx.fillStyle = '#ffffff1a';
    for (const back of [0.9, 1.8, 2.7]) {
      disc(ctx, (x - back * dx) / CELL, (y - back * dy) / CELL, BALL_RADIUS * (1.05 - back / 6));
    }
  }
  ctx.fillStyle = '#ffffff26';
  disc(ctx, x / CELL, y / CELL, BALL_RADIUS * 1.55);
  ctx.fillStyle = WHITE;
  disc(ctx, x / CELL, y / CELL, BALL_RADIUS);
}

/** Offsets two capsules that dropped from the same brick, which would hide each other. */
function separated(capsules: readonly Capsule[]): readonly Capsule[] {
  const [first, second] = capsules;
  if (!first || first[0] !== second?.[0] || first[1] !== second[1]) return capsules;
  return capsules.map(([x, y, kind]) => [x, y + (kind === 'W' ? -0.65 : 0.65) * CELL, kind]);
}

function paintCapsule(ctx: Context2D, [x, y, kind]: Capsule): void {
  const middle = y / CELL;
  box(ctx, x / CELL, middle, 2.3, 1.25, 0.625);
  ctx.fillStyle = CAPSULE_COLOURS[kind];
  ctx.fill();
  ctx.strokeStyle = WHITE;
  ctx.lineWidth = 0.1;
  ctx.stroke();
  ctx.fillStyle = NIGHT;
  paintText(ctx, kind, x / CELL, middle, 1);
}

function paintBoss(ctx: Context2D, [across, down]: Boss, isFalling: boolean): void {
  const [x, y] = [across / CELL, down / CELL];
  if (isFalling) {
    const beam = ctx.createLinearGradient(0, y, 0, PADDLE_MIDDLE);
    beam.addColorStop(0, `${HARM}55`);
    beam.addColorStop(1, `${HARM}00`);
    ctx.fillStyle = beam;
    ctx.fillRect(x - 0.6, y, 1.2, PADDLE_MIDDLE - y);
  }
  ctx.fillStyle = '#ffd9de';
  box(ctx, x, y - 0.4, 2.2, 1.1, 0.55);
  ctx.fill();
  ctx.fillStyle = '#f2455f';
  ctx.strokeStyle = NIGHT;
  ctx.lineWidth = 0.08;
  ctx.beginPath();
  ctx.ellipse(x, y + 0.1, 2.55, 0.48, 0, 0, 2 * Math.PI);
  ctx.fill();
  ctx.stroke();
  ctx.fillStyle = NIGHT;
  for (const eye of [-0.38, 0.38]) disc(ctx, x + eye, y - 0.6, 0.14);
  ctx.fillStyle = YELLOW;
  for (const lamp of [-1.6, -0.8, 0, 0.8, 1.6]) disc(ctx, x + lamp, y + 0.12, 0.14);
}

export function paintPieces(
  ctx: Context2D,
  board: Board,
  rules: Rules,
  colour: string,
  hasTails: boolean,
): void {
  paintPaddle(ctx, board, rules, colour);
  if (board.boss) paintBoss(ctx, board.boss, isBossFalling(board, rules));
  for (const capsule of separated(board.capsules)) paintCapsule(ctx, capsule);
  for (const ball of board.balls) paintBall(ctx, ball, hasTails);
  if (isWaiting(board)) paintBall(ctx, [board.paddle * CELL, LAUNCH_Y, 0, 0], false);
}
