import { at } from '../../engine/at.ts';
import { halfWidthOf, isOverPaddle, speedOf, type Ball, type Board } from './board.ts';
import { destroyBoss, touchesBoss } from './boss.ts';
import { dropCapsules } from './capsules.ts';
import { brickAt, CELL, DEATH_Y, PADDLE_Y, truncate, WIDTH, withoutBrick } from './field.ts';
import type { Rules } from './rules.ts';

/** A ball before a tick, after its first half and after its second. */
export type Flight = readonly [Ball, Ball, Ball];

/** Whether something blocks a ball at this point. A brick or boss that does is destroyed. */
function collide(board: Board, x: number, y: number, rules: Rules): boolean {
  if (x < 0 || x > WIDTH * CELL || y < 0) return true;
  const brick = brickAt(board.bricks, x, y);
  if (brick) {
    board.bricks = withoutBrick(board.bricks, brick);
    board.score += at(rules.points, board.level - 1);
    board.broken += 1;
    dropCapsules(board, brick, rules);
    return true;
  }
  if (!board.boss || !touchesBoss(board.boss, x, y)) return false;
  destroyBoss(board, board.boss, rules);
  return true;
}

export const reachesPaddleLine = ([, y, , dy]: Ball): boolean => y < PADDLE_Y && y + dy >= PADDLE_Y;

function moveAcross(board: Board, ball: Ball, rules: Rules): Ball {
  const [x, y, dx, dy] = ball;
  if (dx === 0) return ball;
  return collide(board, x + dx, y, rules) ? [x, y, -dx, dy] : [x + dx, y, dx, dy];
}

function moveUpOrDown(board: Board, ball: Ball, rules: Rules): Ball {
  const [x, y, dx, dy] = ball;
  if (collide(board, x, y + dy, rules)) return [x, y, dx, -dy];
  if (!reachesPaddleLine(ball) || !isOverPaddle(x, board, rules)) return [x, y + dy, dx, dy];
  const speed = speedOf(board, rules);
  const offset = x - board.paddle * CELL;
  return [x, y, truncate((speed * offset) / (halfWidthOf(board, rules) * CELL)), -speed];
}

const isDead = ([, y]: Ball): boolean => y >= DEATH_Y;

const halfStep = (board: Board, ball: Ball, rules: Rules): Ball =>
  isDead(ball) ? ball : moveUpOrDown(board, moveAcross(board, ball, rules), rules);

export function moveBalls(board: Board, rules: Rules, onFlight?: (flight: Flight) => void): void {
  // Iterates over the old list: balls that a boss releases are appended, and move next tick.
  for (const ball of board.balls) {
    const midway = halfStep(board, ball, rules);
    const moved = halfStep(board, midway, rules);
    const place = board.balls.indexOf(ball);
    board.balls = isDead(moved) ? board.balls.toSpliced(place, 1) : board.balls.with(place, moved);
    onFlight?.([ball, midway, moved]);
  }
}
