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
import { CAPSULE_COLOURS, HARM, NIGHT, WHITE, YELLOW } from '../palette.ts';
import { BALL_RADIUS, box, disc, write, type Pen } from './pen.ts';

const PADDLE_HEIGHT = 0.8;
const PADDLE_MIDDLE = PADDLE_Y / CELL + BALL_RADIUS / 2 + PADDLE_HEIGHT / 2;

function paintPaddle(pen: Pen, board: Board, rules: Rules, colour: string): void {
  const { paddle, wide } = board;
  const width = 2 * halfWidthOf(board, rules);
  pen.fillStyle = `${colour}28`;
  box(pen, paddle, PADDLE_MIDDLE, width + 0.45, PADDLE_HEIGHT + 0.45, 0.65);
  pen.fill();
  pen.fillStyle = colour;
  box(pen, paddle, PADDLE_MIDDLE, width, PADDLE_HEIGHT, 0.4);
  pen.fill();
  pen.fillStyle = '#ffffff80';
  box(pen, paddle, PADDLE_MIDDLE - 0.2, width - 0.8, 0.14, 0.07);
  pen.fill();
  if (wide === 0) return;
  pen.fillStyle = CAPSULE_COLOURS.W;
  box(pen, paddle, PADDLE_MIDDLE + 0.9, (width * wide) / rules.wideTicks, 0.26, 0.13);
  pen.fill();
}

function paintBall(pen: Pen, [x, y, dx, dy]: Ball, hasTail: boolean): void {
  if (hasTail) {
    pen.fillStyle = '#ffffff1a';
    for (const back of [0.9, 1.8, 2.7]) {
      disc(pen, (x - back * dx) / CELL, (y - back * dy) / CELL, BALL_RADIUS * (1.05 - back / 6));
    }
  }
  pen.fillStyle = '#ffffff26';
  disc(pen, x / CELL, y / CELL, BALL_RADIUS * 1.55);
  pen.fillStyle = WHITE;
  disc(pen, x / CELL, y / CELL, BALL_RADIUS);
}

/** Both kinds can drop from one brick, and would hide each other. */
function apart(capsules: readonly Capsule[]): readonly Capsule[] {
  const [first, second] = capsules;
  if (!first || first[0] !== second?.[0] || first[1] !== second[1]) return capsules;
  return capsules.map(([x, y, kind]) => [x, y + (kind === 'W' ? -0.65 : 0.65) * CELL, kind]);
}

function paintCapsule(pen: Pen, [x, y, kind]: Capsule): void {
  const middle = y / CELL;
  box(pen, x / CELL, middle, 2.3, 1.25, 0.625);
  pen.fillStyle = CAPSULE_COLOURS[kind];
  pen.fill();
  pen.strokeStyle = WHITE;
  pen.lineWidth = 0.1;
  pen.stroke();
  pen.fillStyle = NIGHT;
  write(pen, kind, x / CELL, middle, 1);
}

function paintBoss(pen: Pen, [across, down]: Boss, isFalling: boolean): void {
  const [x, y] = [across / CELL, down / CELL];
  if (isFalling) {
    const beam = pen.createLinearGradient(0, y, 0, PADDLE_MIDDLE);
    beam.addColorStop(0, `${HARM}55`);
    beam.addColorStop(1, `${HARM}00`);
    pen.fillStyle = beam;
    pen.fillRect(x - 0.6, y, 1.2, PADDLE_MIDDLE - y);
  }
  pen.fillStyle = '#ffd9de';
  box(pen, x, y - 0.4, 2.2, 1.1, 0.55);
  pen.fill();
  pen.fillStyle = '#f2455f';
  pen.strokeStyle = NIGHT;
  pen.lineWidth = 0.08;
  pen.beginPath();
  pen.ellipse(x, y + 0.1, 2.55, 0.48, 0, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.fillStyle = NIGHT;
  for (const eye of [-0.38, 0.38]) disc(pen, x + eye, y - 0.6, 0.14);
  pen.fillStyle = YELLOW;
  for (const lamp of [-1.6, -0.8, 0, 0.8, 1.6]) disc(pen, x + lamp, y + 0.12, 0.14);
}

export function paintPieces(
  pen: Pen,
  board: Board,
  rules: Rules,
  colour: string,
  hasTails: boolean,
): void {
  paintPaddle(pen, board, rules, colour);
  if (board.boss) paintBoss(pen, board.boss, isBossFalling(board, rules));
  for (const capsule of apart(board.capsules)) paintCapsule(pen, capsule);
  for (const ball of board.balls) paintBall(pen, ball, hasTails);
  if (isWaiting(board)) paintBall(pen, [board.paddle * CELL, LAUNCH_Y, 0, 0], false);
}
