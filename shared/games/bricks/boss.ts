import { addBalls, speedOf, type Board, type Boss } from './board.ts';
import { brickAt, CELL, PADDLE_Y, truncate, WIDTH, withoutBrick } from './field.ts';
import type { Rules } from './rules.ts';

const HALF_WIDTH = 2.5 * CELL;
const HALF_HEIGHT = CELL / 2;
const ARRIVAL: Boss = [(WIDTH / 2) * CELL, 1.5 * CELL, 1];
const PATROL_STEP = CELL / 2;
const FALL_STEP = (15 * CELL) / 100;

export const touchesBoss = ([bossX, bossY]: Boss, x: number, y: number): boolean =>
  Math.abs(x - bossX) <= HALF_WIDTH && Math.abs(y - bossY) <= HALF_HEIGHT;

export const hasBossLanded = ({ boss }: Board): boolean => boss !== null && boss[1] >= PADDLE_Y;

export const isBossFalling = ({ boss, clock }: Board, rules: Rules): boolean =>
  boss !== null && clock > rules.boss.arrival + rules.boss.patrolTicks;

export function destroyBoss(board: Board, [x, y]: Boss, rules: Rules): void {
  const speed = speedOf(board, rules);
  board.boss = null;
  board.score += rules.boss.reward;
  addBalls(
    board,
    [-2, -1, 0, 1, 2].map((halves) => [x, y, truncate((halves * speed) / 2), -speed]),
  );
}

function patrol([from, y, heading]: Boss): Boss {
  const x = from + heading * PATROL_STEP;
  if (x + HALF_WIDTH >= WIDTH * CELL) return [x, y, -1];
  return [x, y, x <= HALF_WIDTH ? 1 : heading];
}

function fall(board: Board, [x, y, heading]: Boss, rules: Rules): void {
  board.boss = [x, y + FALL_STEP, heading];
  const brick = brickAt(board.bricks, x, y + FALL_STEP);
  if (!brick) return;
  board.bricks = withoutBrick(board.bricks, brick);
  board.score -= rules.boss.penalty;
}

export function moveBoss(board: Board, rules: Rules): void {
  if (board.clock === rules.boss.arrival) board.boss = ARRIVAL;
  else if (!board.boss) return;
  else if (isBossFalling(board, rules)) fall(board, board.boss, rules);
  else board.boss = patrol(board.boss);
}
