import { addBalls, isOverPaddle, paddleNear, speedOf, type Board, type Capsule } from './board.ts';
import { CELL, centreOf, clamp, PADDLE_Y, type Slot } from './field.ts';
import type { Rules } from './rules.ts';

export const CAPSULE_FALL = CELL / 2;
/** How far the new balls of a `$` turn from the oldest, in hundredths. */
const SPREAD = 20;

/** For the brick that a ball has just destroyed. */
export function dropCapsules(board: Board, brick: Slot, { drops }: Rules): void {
  for (const kind of ['$', 'W'] as const) {
    const isDue = board.broken % (kind === '$' ? drops.balls : drops.wide) === 0;
    if (isDue && board.capsules.every(([, , falling]) => falling !== kind)) {
      board.capsules = [...board.capsules, [...centreOf(brick), kind]];
    }
  }
}

function splitOldestBall(board: Board, rules: Rules): void {
  const [oldest] = board.balls;
  if (!oldest) return;
  const [x, y, dx, dy] = oldest;
  const speed = speedOf(board, rules);
  addBalls(
    board,
    [-SPREAD, SPREAD].map((turn) => [x, y, clamp(dx + turn, -speed, speed), dy]),
  );
}

function widenPaddle(board: Board, rules: Rules): void {
  board.wide = rules.wideTicks;
  board.paddle = paddleNear(board.paddle, board, rules);
}

export function moveCapsules(board: Board, rules: Rules): void {
  const fallen = board.capsules.map(([x, y, kind]): Capsule => [x, y + CAPSULE_FALL, kind]);
  board.capsules = fallen.filter(([, y]) => y < PADDLE_Y);
  const caught = fallen.filter(([x, y]) => y >= PADDLE_Y && isOverPaddle(x, board, rules));
  for (const [, , kind] of caught) (kind === '$' ? splitOldestBall : widenPaddle)(board, rules);
}
