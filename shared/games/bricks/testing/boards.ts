import { newBoard } from '../board.ts';
import { outcomeOf, startContest, stepContest } from '../contest.ts';
import { CELL, SPIRAL } from '../field.ts';
import { STANDARD } from '../rules.ts';
import { playTick } from '../tick.ts';

export const units = (cells) => Math.round(cells * CELL);

/** Takes the units of docs/bricks.md: cells, and cells a tick. */
export const ball = (x, y, dx, dy) => [
  units(x),
  units(y),
  Math.round(dx * 100),
  Math.round(dy * 100),
];
export const capsule = (x, y, kind) => [units(x), units(y), kind];
export const boss = (x, y, heading = 1) => [units(x), units(y), heading];

/** A ball that hits nothing, and keeps the life from ending. */
export const STATIONARY = ball(1, 15, 0, 0);
/** Hits row 6, column 5 in the next tick. */
export const BEFORE_BRICK = ball(20.5, 10.05, 0, -0.7);
export const FALLING_OUT = ball(1, 22.9, 0, 0.7);
/** One tick from clearing the level. */
export const LAST_BRICK = {
  bricks: SPIRAL.map((_, row) => (row === 6 ? 1 << 5 : 0)),
  balls: [BEFORE_BRICK],
};

export const fresh = (kit = null) => newBoard(STANDARD, kit);
export const playing = (changes = {}) => ({
  ...fresh(),
  phase: 'playing',
  balls: [STATIONARY],
  ...changes,
});

export const tick = (board, input = {}) => playTick(board, input, STANDARD);

export function after(ticks, from) {
  let board = from;
  for (let done = 0; done < ticks; done += 1) board = tick(board);
  return board;
}

/** A solo game or a race, from these boards on. */
export const contestOf = (boards, changes = {}) => ({
  ...startContest(
    boards.map(() => ({ kit: 'reach' })),
    STANDARD,
  ),
  boards,
  ...changes,
});
export const step = (contest, ...inputs) => stepContest(contest, inputs);
export const outcomeAfterTick = (boards, changes) => outcomeOf(step(contestOf(boards, changes)));
