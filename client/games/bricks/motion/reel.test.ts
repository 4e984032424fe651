import { expect, test } from 'vitest';
import { STANDARD, TICK_MS } from '../../../../shared/games/bricks/rules.ts';
import { after, ball, playing, units } from '../../../../shared/games/bricks/testing/boards.ts';
import { momentOf } from './moment.ts';
import { Reel } from './reel.ts';

const START = playing({ balls: [ball(2, 20, 0, -0.7)] });
const snapshot = (tick, paceMs = TICK_MS) => ({
  tick,
  board: after(tick, START),
  paceMs,
  seq: null,
});

test('a bounce is drawn down to the paddle and back', () => {
  const board = playing({ balls: [ball(22, 21.8, 0, 0.7)] });
  const moments = [0, 0.25, 0.5, 1].map((share) => momentOf(board, {}, STANDARD, share));
  expect(moments.map(({ board }) => board.balls[0][1])).toEqual([21.8, 22, 21.8, 21.45].map(units));
  expect(moments.map(({ hasReturned }) => hasReturned)).toEqual([false, true, true, true]);
});

test('a ball moves in every frame, and evenly, though snapshots are late', () => {
  const reel = new Reel(STANDARD);
  const heights = [];
  for (let now = 0; now < 20 * TICK_MS; now += 10) {
    const tick = Math.floor(now / TICK_MS);
    if (now % TICK_MS === (tick % 3) * 20) reel.receive(snapshot(tick), now);
    heights.push(reel.momentAt(now).board.balls[0][1]);
  }
  const steps = heights.slice(100).map((height, index) => heights[99 + index] - height);
  for (const step of steps) expect(step).toBeCloseTo(units(0.7) / 12);
});

test('a still shows its tick at once, backwards too', () => {
  const reel = new Reel(STANDARD);
  for (const [now, tick] of [9, 2, 20].entries()) {
    reel.receive(snapshot(tick, 0), now);
    expect(reel.momentAt(now).board).toEqual(after(tick, START));
  }
});
