import { halfWidthOf, paddleNear, type Ball, type Board } from './board.ts';
import { CELL, PADDLE_Y, WIDTH } from './field.ts';
import type { Rules } from './rules.ts';
import { playTick } from './tick.ts';

/** Long enough for a ball to reach the ceiling and come back among the bricks. */
const LOOK_AHEAD_TICKS = 45;

export interface Landing {
  ball: Ball;
  cell: number;
  /** 1 if it is in the next tick. */
  ticks: number;
}

/** Where the falling balls will meet the paddle's line if only walls are in the way, soonest first. */
export function landingsOf({ balls }: Board): Landing[] {
  return balls
    .filter(([, y, , dy]) => dy > 0 && y < PADDLE_Y)
    .map((ball) => {
      const [x, y, dx, dy] = ball;
      const halfSteps = Math.ceil((PADDLE_Y - y) / dy);
      const unfolded = Math.abs(x + dx * halfSteps) / CELL;
      const cell = Math.round(unfolded > WIDTH ? 2 * WIDTH - unfolded : unfolded);
      return { ball, cell, ticks: Math.ceil(halfSteps / 2) };
    })
    .sort((a, b) => a.ticks - b.ticks);
}

/** The points that a ball earns with the paddle at `aim`. Earlier points weigh a little more. */
function valueOfReturn(aim: number, ball: Ball, from: Board, rules: Rules): number {
  let board = playTick({ ...from, balls: [ball], capsules: [] }, { aim }, rules);
  if (board.balls.every(([, , , dy]) => dy > 0)) return -Infinity;
  let value = 0;
  for (let left = LOOK_AHEAD_TICKS; left > 0 && board.phase === 'playing'; left -= 1) {
    const next = playTick(board, {}, rules);
    value += (next.score - board.score) * (LOOK_AHEAD_TICKS + left);
    board = next;
  }
  return value;
}

/** The paddle positions that earn the most from a landing ball. */
export function bestReturns({ ball, cell }: Landing, board: Board, rules: Rules): number[] {
  const half = halfWidthOf(board, rules);
  const aims = Array.from({ length: 2 * half + 1 }, (_, index) =>
    paddleNear(cell - half + index, board, rules),
  );
  const values = aims.map((aim) => valueOfReturn(aim, ball, board, rules));
  const best = Math.max(...values);
  return aims.filter((_, index) => values[index] === best);
}
