import { at } from '../../../../shared/engine/at.ts';
import { reachesPaddleLine, type Flight } from '../../../../shared/games/bricks/balls.ts';
import {
  isWaiting,
  type Ball,
  type Board,
  type Capsule,
} from '../../../../shared/games/bricks/board.ts';
import { CAPSULE_FALL } from '../../../../shared/games/bricks/capsules.ts';
import { CELL, clamp } from '../../../../shared/games/bricks/field.ts';
import type { Input } from '../../../../shared/games/bricks/input.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { playTick } from '../../../../shared/games/bricks/tick.ts';
import { mix } from '../../../ui/easing.ts';

/** A board as it is drawn, part of the way through a tick. */
export interface Frame {
  board: Board;
  /** Whether a ball has bounced off the paddle so far in this tick. */
  hasHitPaddle: boolean;
}

export const stillFrame = (board: Board): Frame => ({ board, hasHitPaddle: false });

/** The rules cancel a blocked move, so it is drawn going to the obstacle's edge and back. */
function interpolateAxis(from: number, to: number, velocity: number, fraction: number): number {
  if (from !== to) return mix(from, to, fraction);
  const cellStart = Math.floor(from / CELL) * CELL;
  const edge = clamp(from + velocity, cellStart, cellStart + CELL);
  return mix(edge, from, Math.abs(2 * fraction - 1));
}

function ballAt(flight: Flight, fraction: number): Ball {
  const half = fraction < 0.5 ? 0 : 1;
  const [from, to] = [at(flight, half), at(flight, half + 1)];
  const part = 2 * fraction - half;
  const [, , dx, dy] = part < 0.5 ? from : to;
  return [
    interpolateAxis(from[0], to[0], from[2], part),
    interpolateAxis(from[1], to[1], from[3], part),
    dx,
    dy,
  ];
}

const hitsPaddleBy = (flight: Flight, fraction: number): boolean =>
  [0, 1].some(
    (half) =>
      fraction >= (half + 0.5) / 2 &&
      reachesPaddleLine(at(flight, half)) &&
      at(flight, half + 1)[3] < 0,
  );

/** Simulates one tick, and returns the board as it is `fraction` of the way through it. */
export function interpolateTick(
  before: Board,
  input: Input,
  rules: Rules,
  fraction: number,
): Frame {
  const flights: Flight[] = [];
  const after = playTick(before, input, rules, (flight) => flights.push(flight));
  if (flights.length === 0) return stillFrame(after);
  const isReset = isWaiting(after);
  const { boss } = before;
  const shown = fraction < 0.5 || isReset ? before : after;
  return {
    hasHitPaddle: flights.some((flight) => hitsPaddleBy(flight, fraction)),
    board: {
      ...shown,
      phase: 'playing',
      paddle: isReset ? (input.aim ?? before.paddle) : after.paddle,
      balls: flights.map((flight) => ballAt(flight, fraction)),
      capsules: before.capsules.map(([x, y, kind]): Capsule => [
        x,
        y + CAPSULE_FALL * fraction,
        kind,
      ]),
      boss:
        boss && after.boss
          ? [mix(boss[0], after.boss[0], fraction), mix(boss[1], after.boss[1], fraction), boss[2]]
          : shown.boss,
    },
  };
}
