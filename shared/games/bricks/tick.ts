import { moveBalls, type Flight } from './balls.ts';
import {
  addBalls,
  isFinished,
  isWaiting,
  NEW_LEVEL,
  NEW_LIFE,
  paddleNear,
  speedOf,
  type Board,
} from './board.ts';
import { hasBossLanded, moveBoss } from './boss.ts';
import { moveCapsules } from './capsules.ts';
import { CELL, LAUNCH_Y, truncate } from './field.ts';
import type { Input } from './input.ts';
import { KEY_STEP, LAUNCH_TICK, LEVELS, type Rules } from './rules.ts';

function launch(board: Board, headings: (-1 | 1)[], rules: Rules): void {
  const speed = speedOf(board, rules);
  addBalls(
    board,
    headings.map((heading) => [
      board.paddle * CELL,
      LAUNCH_Y,
      heading * truncate(speed / 2),
      -speed,
    ]),
  );
}

function checkLevelAndLives(board: Board): Board {
  if (board.bricks.every((row) => row === 0)) {
    return board.level === LEVELS
      ? { ...board, phase: 'won' }
      : { ...board, ...NEW_LEVEL, phase: 'cleared', level: board.level + 1 };
  }
  if (hasBossLanded(board)) return { ...board, phase: 'lost' };
  if (board.balls.length > 0) return board;
  return board.lives === 1
    ? { ...board, phase: 'lost', lives: 0 }
    : { ...board, ...NEW_LIFE, phase: 'waiting', lives: board.lives - 1 };
}

/** One board, one tick later. `onFlight` is for drawing the balls between the two. */
export function playTick(
  before: Board,
  input: Input,
  rules: Rules,
  onFlight?: (flight: Flight) => void,
): Board {
  if (isFinished(before)) return before;
  const board = { ...before };
  board.paddle = paddleNear(input.aim ?? board.paddle + KEY_STEP * (input.move ?? 0), board, rules);
  if (isWaiting(board)) {
    board.waited += 1;
    if (!input.launch && board.waited < LAUNCH_TICK) return board;
    board.phase = 'playing';
    launch(board, [1], rules);
  }
  if (input.shoot && board.shots > 0) {
    board.shots -= 1;
    launch(board, [-1, 1], rules);
  }
  board.clock += 1;
  moveBalls(board, rules, onFlight);
  board.wide = Math.max(0, board.wide - 1);
  moveCapsules(board, rules);
  moveBoss(board, rules);
  return checkLevelAndLives(board);
}
