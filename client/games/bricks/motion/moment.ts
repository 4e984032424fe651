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

/** A board as it is drawn, part of the way through a tick. */
export interface Moment {
  board: Board;
  /** The paddle has returned a ball in this tick. */
  hasReturned: boolean;
}

export const stillOf = (board: Board): Moment => ({ board, hasReturned: false });

const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The rules cancel a blocked move. It is drawn as far as the obstacle's edge, and back. */
function along(from: number, to: number, velocity: number, share: number): number {
  if (from !== to) return between(from, to, share);
  const cellStart = Math.floor(from / CELL) * CELL;
  const edge = clamp(from + velocity, cellStart, cellStart + CELL);
  return between(edge, from, Math.abs(2 * share - 1));
}

function ballAt(flight: Flight, share: number): Ball {
  const half = share < 0.5 ? 0 : 1;
  const [from, to] = [at(flight, half), at(flight, half + 1)];
  const part = 2 * share - half;
  const [, , dx, dy] = part < 0.5 ? from : to;
  return [along(from[0], to[0], from[2], part), along(from[1], to[1], from[3], part), dx, dy];
}

const isReturnedBy = (flight: Flight, share: number): boolean =>
  [0, 1].some(
    (half) =>
      share >= (half + 0.5) / 2 &&
      reachesPaddleLine(at(flight, half)) &&
      at(flight, half + 1)[3] < 0,
  );

/** Plays a tick by the rules, and stops `share` of the way through it. */
export function momentOf(before: Board, input: Input, rules: Rules, share: number): Moment {
  const flights: Flight[] = [];
  const after = playTick(before, input, rules, (flight) => flights.push(flight));
  if (flights.length === 0) return stillOf(after);
  const isReset = isWaiting(after);
  const { boss } = before;
  const shown = share < 0.5 || isReset ? before : after;
  return {
    hasReturned: flights.some((flight) => isReturnedBy(flight, share)),
    board: {
      ...shown,
      phase: 'playing',
      paddle: isReset ? (input.aim ?? before.paddle) : after.paddle,
      balls: flights.map((flight) => ballAt(flight, share)),
      capsules: before.capsules.map(([x, y, kind]): Capsule => [x, y + CAPSULE_FALL * share, kind]),
      boss:
        boss && after.boss
          ? [
              between(boss[0], after.boss[0], share),
              between(boss[1], after.boss[1], share),
              boss[2],
            ]
          : shown.boss,
    },
  };
}
