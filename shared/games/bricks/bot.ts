import { at } from '../../engine/at.ts';
import type { BotLevel, BotTurn } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import { isFinished, isWaiting, paddleNear, type Board } from './board.ts';
import { isBossFalling } from './boss.ts';
import { CAPSULE_FALL } from './capsules.ts';
import { CELL, clamp, PADDLE_Y } from './field.ts';
import { bestReturns, landingsOf } from './lookahead.ts';
import type { Input } from './input.ts';
import { KEY_STEP, type Rules } from './rules.ts';
import type { View } from './view.ts';

type Style = (board: Board, rules: Rules, rng: Rng) => Input;

/** Cells a tick, about what a quick hand does with a mouse. */
const POINTER_STEP = 7;

const isChance = (rng: Rng, percent: number): boolean => rng.int(1, 100) <= percent;

function keyToward(cell: number, board: Board, rules: Rules): Input {
  const gap = paddleNear(cell, board, rules) - board.paddle;
  return Math.abs(gap) < KEY_STEP ? {} : { move: gap < 0 ? -1 : 1 };
}

function pointerToward(cell: number, board: Board, rules: Rules): Input {
  const near = clamp(cell, board.paddle - POINTER_STEP, board.paddle + POINTER_STEP);
  const aim = paddleNear(near, board, rules);
  return aim === board.paddle ? {} : { aim };
}

/** The next ball, or a capsule that comes at least `spareTicks` before it. */
function nextCatch(board: Board, spareTicks: number): number {
  const [landing] = landingsOf(board);
  const capsule = board.capsules.find(
    ([, y]) => (PADDLE_Y - y) / CAPSULE_FALL + spareTicks <= (landing?.ticks ?? Infinity),
  );
  return capsule ? Math.round(capsule[0] / CELL) : (landing?.cell ?? board.paddle);
}

/** Follows the ball instead of predicting its landing, is often late, and never shoots. */
const easy: Style = (board, rules, rng) => {
  const [landing] = landingsOf(board);
  return landing && isChance(rng, 25) ? keyToward(landing.ball[0] / CELL, board, rules) : {};
};

/** Sees where a ball will land, walks there with the keys, and shoots when the boss falls. */
const normal: Style = (board, rules, rng) => ({
  ...(isChance(rng, 50) && keyToward(nextCatch(board, 8), board, rules)),
  ...(board.shots > 0 && isBossFalling(board, rules) && isChance(rng, 5) && { shoot: true }),
});

/** Uses the pointer, aims each return, and keeps a shot for a falling boss or the last level. */
const hard: Style = (board, rules, rng) => {
  const [landing] = landingsOf(board);
  const cell =
    landing?.ticks === 1 ? rng.pick(bestReturns(landing, board, rules)) : nextCatch(board, 3);
  const wantsShot = board.level > rules.speeds.length - board.shots || isBossFalling(board, rules);
  return {
    ...pointerToward(cell, board, rules),
    ...(board.shots > 0 && wantsShot && isChance(rng, 10) && { shoot: true }),
  };
};

const STYLES: Record<BotLevel, Style> = { easy, normal, hard };
const LAUNCH_PERCENT: Record<BotLevel, number> = { easy: 3, normal: 12, hard: 40 };

/** A few random steps before the launch keep two equal bots from playing identically. */
const opening = (level: BotLevel, rng: Rng): Input => ({
  ...(isChance(rng, 30) && { move: rng.pick([-1, 1] as const) }),
  ...(isChance(rng, LAUNCH_PERCENT[level]) && { launch: true }),
});

export function botInput(
  { boards }: View,
  rng: Rng,
  { rules, seat, level }: BotTurn<Rules>,
): Input | null {
  const board = at(boards, seat);
  if (isFinished(board)) return null;
  const input = isWaiting(board) ? opening(level, rng) : STYLES[level](board, rules, rng);
  return Object.keys(input).length > 0 ? input : null;
}
