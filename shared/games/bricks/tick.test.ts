import { expect, test } from 'vitest';
import { SPIRAL } from './field.ts';
import {
  after,
  ball,
  boss,
  capsule,
  contestOf,
  FALLING_OUT,
  fresh,
  LAST_BRICK,
  STATIONARY,
  playing,
  step,
  tick,
} from './testing/boards.ts';

test.each([
  [[{ move: -1 }], 18],
  [[{ move: 1 }, { move: 1 }, { move: -1 }], 22],
  [[{ aim: 9 }, { move: 1 }], 9],
  [[{ move: 1, aim: 9 }, { aim: 30 }], 30],
  [[{ aim: 0 }], 4],
  [[{ aim: 40 }], 36],
])('%j in one tick puts the paddle at %i', (inputs, paddle) => {
  expect(step(contestOf([fresh()]), inputs).boards[0].paddle).toBe(paddle);
});

test('the ball launches automatically on the 25th tick, and the clock waits for it', () => {
  expect(after(24, fresh())).toMatchObject({ phase: 'waiting', clock: 0, balls: [] });
  expect(after(25, fresh())).toMatchObject({
    phase: 'playing',
    clock: 1,
    balls: [ball(20.35, 20.8, 0.35, -0.7)],
  });
});

test('the paddle moves before the launch, and the launch comes before the shot', () => {
  const inputs = [{ shoot: true }, { launch: true }, { aim: 10 }, { shoot: true }];
  expect(step(contestOf([fresh('ammo')]), inputs).boards[0]).toMatchObject({
    shots: 2,
    balls: [0.35, -0.35, 0.35].map((dx) => ball(10 + dx, 20.8, dx, -0.7)),
  });
});

test('a shot is kept while waiting, and cannot be fired twice', () => {
  expect(tick(fresh(), { shoot: true })).toMatchObject({ shots: 1, balls: [] });
  const fired = tick(playing(), { shoot: true });
  expect(tick(fired, { shoot: true, launch: true }).balls).toHaveLength(3);
});

const UNDER_WAY = {
  paddle: 9,
  wide: 50,
  clock: 250,
  broken: 4,
  boss: boss(20, 1.5),
  capsules: [capsule(8, 12, '$')],
};
const RESET = { paddle: 20, wide: 0, balls: [], capsules: [] };

test('a new life resets the paddle, and the clock and the boss pause', () => {
  const board = after(25, playing({ ...UNDER_WAY, balls: [FALLING_OUT] }));
  expect(board).toMatchObject({
    ...RESET,
    phase: 'waiting',
    lives: 2,
    clock: 251,
    broken: 4,
    boss: boss(20.5, 1.5),
  });
});

test('a new level also resets the clock, the boss and the count of bricks, and is faster', () => {
  const board = tick(playing({ ...UNDER_WAY, ...LAST_BRICK, shots: 0 }));
  expect(board).toMatchObject({
    ...RESET,
    phase: 'cleared',
    level: 2,
    clock: 0,
    broken: 0,
    boss: null,
    bricks: SPIRAL,
    shots: 0,
  });
  expect(tick(board, { launch: true }).balls).toEqual([ball(20.45, 20.6, 0.45, -0.9)]);
});

test('a destroyed boss does not come back in that level', () => {
  expect(after(300, playing({ clock: 240 })).boss).toBeNull();
});

test('a cleared level comes before a landed boss, and that before a lost life', () => {
  const landing = { clock: 456, boss: boss(5, 21.9) };
  expect(tick(playing({ ...landing, ...LAST_BRICK })).phase).toBe('cleared');
  expect(tick(playing({ ...landing, balls: [ball(30, 22.9, 0, 0.7)] }))).toMatchObject({
    phase: 'lost',
    lives: 3,
  });
});

test('the boss clears a level by crushing its last brick', () => {
  const board = playing({ ...LAST_BRICK, balls: [STATIONARY], clock: 369, boss: boss(21, 8.9) });
  expect(tick(board)).toMatchObject({ level: 2, score: -50 });
});

test('a finished board stands still', () => {
  const lost = tick(playing({ lives: 1, balls: [FALLING_OUT] }));
  expect(lost).toMatchObject({ phase: 'lost', lives: 0 });
  expect(tick(lost, { aim: 5, launch: true })).toBe(lost);
});
