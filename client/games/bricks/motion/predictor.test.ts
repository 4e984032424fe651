import { expect, test } from 'vitest';
import { reachesPaddleLine } from '../../../../shared/games/bricks/balls.ts';
import { CELL, PADDLE_Y } from '../../../../shared/games/bricks/field.ts';
import { combine } from '../../../../shared/games/bricks/input.ts';
import { STANDARD, TICK_MS } from '../../../../shared/games/bricks/rules.ts';
import {
  after,
  ball,
  fresh,
  playing,
  units,
} from '../../../../shared/games/bricks/testing/boards.ts';
import { playTick } from '../../../../shared/games/bricks/tick.ts';
import { Predictor } from './predictor.ts';

const FRAME_MS = 16;

/** Simulates a server and a browser on a fake clock. `onFrame` is the player. */
async function play({ roundTripMs, ticks, onFrame, error = null }) {
  const server = { board: fresh(), tick: 0, seq: null, queue: [], returns: new Set() };
  const [scheduled, sent] = [new Map(), []];
  let now = 0;
  const later = (act) => {
    const due = now + roundTripMs / 2;
    scheduled.set(due, [...(scheduled.get(due) ?? []), act]);
  };
  const sendInput = (input) => {
    const seq = sent.push(input);
    if (error) return { seq, error: Promise.resolve(error) };
    later(() => server.queue.push({ seq, input }));
    return { seq, error: new Promise((resolve) => later(() => later(() => resolve(null)))) };
  };
  const predictor = new Predictor(STANDARD, sendInput, () => now);
  const snapshot = () => ({
    tick: server.tick,
    board: server.board,
    seq: server.seq,
    tickMs: TICK_MS,
  });
  predictor.receive(snapshot(), now);

  let frame;
  for (now = 1; server.tick < ticks; now += 1) {
    for (const act of scheduled.get(now) ?? []) await act();
    if (now % TICK_MS === 0) {
      const queue = server.queue.splice(0);
      server.tick += 1;
      server.seq = queue.at(-1)?.seq ?? server.seq;
      server.board = playTick(
        server.board,
        combine(queue.map(({ input }) => input)),
        STANDARD,
        (flight) => {
          if (flight.slice(0, 2).some(reachesPaddleLine) && flight[2][3] < 0)
            server.returns.add(server.tick);
        },
      );
      const message = snapshot();
      later(() => predictor.receive(message, now));
    }
    if (now % FRAME_MS === 0) {
      frame = predictor.frameAt(now);
      await onFrame(predictor.inputState, frame, now);
    }
  }
  return { server, sent, frame };
}

test.each([2, 150, 400])(
  'with a %i ms round trip, a last-moment hit on screen is a hit on the server',
  async (roundTripMs) => {
    let [seen, hadHitPaddle] = [0, false];
    const onFrame = (inputState, { board, hasHitPaddle }) => {
      if (hasHitPaddle && !hadHitPaddle) seen += 1;
      hadHitPaddle = hasHitPaddle;
      // Keeps the paddle away, except while the ball is within half a cell above it.
      const [x, y, , dy] = board.balls[0] ?? [0, 0, 0, 0];
      const isDue = dy > 0 && y > PADDLE_Y - CELL / 2;
      inputState.point(isDue ? x / CELL + 1 : x > 20 * CELL ? 0 : 40);
    };
    const { server } = await play({ roundTripMs, ticks: 220, onFrame });
    expect(seen).toBeGreaterThan(3);
    expect(server.returns.size).toBe(seen);
    expect(server.board.lives).toBe(3);
  },
);

test('the paddle responds in the next frame, and a pointer at rest sends nothing more', async () => {
  const paddles = [];
  const onFrame = (inputState, { board }) => {
    paddles.push(board.paddle);
    inputState.point(8.6);
  };
  const { sent, server } = await play({ roundTripMs: 150, ticks: 20, onFrame });
  expect(paddles).toEqual([20, ...paddles.slice(1).fill(9)]);
  expect(sent).toEqual([{ aim: 20 }, { aim: 9 }]);
  expect(server.board.paddle).toBe(9);
});

test.each([
  [96, [18]],
  [400, [18, 16, 14, 12]],
])('a key that is held for %i ms moves the paddle to %j', async (heldMs, aims) => {
  const onFrame = (inputState, _, now) => {
    if (now === 1600) inputState.press(-1, now);
    if (now === 1600 + heldMs) inputState.release(-1);
  };
  const { sent } = await play({ roundTripMs: 150, ticks: 22, onFrame });
  expect(sent.slice(1)).toEqual(aims.map((aim) => ({ aim })));
});

test('an input that the server never got is rolled back', async () => {
  const error = { code: 'ERR_UNAVAILABLE', message: 'the connection is lost' };
  const onFrame = (inputState, _, now) => now === 800 && inputState.launch();
  const { sent, frame } = await play({ roundTripMs: 150, ticks: 10, onFrame, error });
  expect(sent.at(-1)).toEqual({ launch: true });
  expect(frame.board.phase).toBe('waiting');
});

test('a paused board stands still and sends nothing, and moves evenly after the countdown', () => {
  const [sent, board] = [[], playing({ balls: [ball(2, 20, 0, -0.7)] })];
  const sendInput = (input) => ({ seq: sent.push(input), error: Promise.resolve(null) });
  const predictor = new Predictor(STANDARD, sendInput, () => 0);
  const receive = (tick, now, waitMs) =>
    predictor.receive({ tick, board: after(tick, board), seq: null, tickMs: TICK_MS, waitMs }, now);
  const boardsBetween = (from, to) =>
    Array.from(
      { length: (to - from) / 10 },
      (_, frame) => predictor.frameAt(from + 10 * frame).board,
    );

  receive(5, 0);
  boardsBetween(0, 100);
  predictor.inputState.point(9);
  predictor.inputState.shoot();
  receive(5, 100, Infinity);
  for (const shown of boardsBetween(100, 2000)) expect(shown).toEqual(after(5, board));
  receive(5, 2000, 3000);
  for (const shown of boardsBetween(2000, 5000))
    expect(shown).toEqual({ ...after(5, board), paddle: 9 });
  expect(sent).toEqual([]);

  const heights = boardsBetween(5000, 5000 + TICK_MS).map(({ balls }) => balls[0][1]);
  // The aim is sent in time for the first tick. The shot from before the pause is dropped.
  expect(sent).toEqual([{ aim: 9 }]);
  expect(heights[0]).toBe(after(5, board).balls[0][1]);
  for (const [frame, height] of heights.slice(1).entries()) {
    expect(heights[frame] - height).toBeGreaterThan(0);
    expect(heights[frame] - height).toBeLessThan(units(0.7) / 6);
  }
});
