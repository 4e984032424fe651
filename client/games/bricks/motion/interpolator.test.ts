import { expect, test } from 'vitest';
import { STANDARD, TICK_MS } from '../../../../shared/games/bricks/rules.ts';
import { after, ball, playing, units } from '../../../../shared/games/bricks/testing/boards.ts';
import { interpolateTick } from './frame.ts';
import { Interpolator } from './interpolator.ts';

const START = playing({ balls: [ball(2, 20, 0, -0.7)] });
const snapshot = (tick, tickMs = TICK_MS) => ({
  tick,
  board: after(tick, START),
  tickMs,
  seq: null,
});

test('a bounce is drawn down to the paddle and back', () => {
  const board = playing({ balls: [ball(22, 21.8, 0, 0.7)] });
  const frames = [0, 0.25, 0.5, 1].map((fraction) =>
    interpolateTick(board, {}, STANDARD, fraction),
  );
  expect(frames.map(({ board }) => board.balls[0][1])).toEqual([21.8, 22, 21.8, 21.45].map(units));
  expect(frames.map(({ hasHitPaddle }) => hasHitPaddle)).toEqual([false, true, true, true]);
});

test('a ball moves in every frame, and evenly, though snapshots are late', () => {
  const interpolator = new Interpolator(STANDARD);
  const heights = [];
  for (let now = 0; now < 20 * TICK_MS; now += 10) {
    const tick = Math.floor(now / TICK_MS);
    if (now % TICK_MS === (tick % 3) * 20) interpolator.receive(snapshot(tick), now);
    heights.push(interpolator.frameAt(now).board.balls[0][1]);
  }
  const steps = heights.slice(100).map((height, index) => heights[99 + index] - height);
  for (const step of steps) expect(step).toBeCloseTo(units(0.7) / 12);
});

test('a still picture shows its tick at once, also after seeking back', () => {
  const interpolator = new Interpolator(STANDARD);
  for (const [now, tick] of [9, 2, 20].entries()) {
    interpolator.receive(snapshot(tick, 0), now);
    expect(interpolator.frameAt(now).board).toEqual(after(tick, START));
  }
});
