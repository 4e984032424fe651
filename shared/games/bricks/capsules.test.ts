import { expect, test } from 'vitest';
import {
  after,
  ball,
  capsule,
  FALLING_OUT,
  STATIONARY,
  playing,
  BEFORE_BRICK,
  tick,
} from './testing/boards.ts';

test.each([
  [2, []],
  [3, ['$']],
  [6, ['$']],
  [12, ['$', 'W']],
])('brick %i drops %j from its centre', (count, kinds) => {
  expect(tick(playing({ broken: count - 1, balls: [BEFORE_BRICK] })).capsules).toEqual(
    kinds.map((kind) => capsule(21.5, 10, kind)),
  );
});

test('a drop is skipped while one of its kind is falling', () => {
  const board = playing({ broken: 11, balls: [BEFORE_BRICK], capsules: [capsule(8, 15, '$')] });
  expect(tick(board).capsules).toEqual([capsule(8, 15.5, '$'), capsule(21.5, 10, 'W')]);
});

test('$ adds two balls at the oldest, no faster across than the level allows', () => {
  const board = playing({
    balls: [ball(10, 15, 0.6, 0.7), STATIONARY],
    capsules: [capsule(24, 21.5, '$')],
  });
  expect(tick(board)).toMatchObject({
    capsules: [],
    balls: [
      ball(10.6, 15.7, 0.6, 0.7),
      STATIONARY,
      ball(10.6, 15.7, 0.4, 0.7),
      ball(10.6, 15.7, 0.7, 0.7),
    ],
  });
});

test('$ does not save a life whose last ball dies in that tick', () => {
  expect(tick(playing({ balls: [FALLING_OUT], capsules: [capsule(20, 21.5, '$')] }))).toMatchObject(
    {
      lives: 2,
      balls: [],
    },
  );
});

test('a capsule beside the paddle is lost', () => {
  expect(tick(playing({ capsules: [capsule(24.5, 21.5, 'W')] }))).toMatchObject({
    wide: 0,
    capsules: [],
  });
});

test('W widens the paddle to 14 for 300 ticks, inside the field', () => {
  const wide = tick(playing({ paddle: 4, capsules: [capsule(6.5, 21.5, 'W')] }));
  expect(wide).toMatchObject({ wide: 300, paddle: 7 });
  const last = after(299, wide);
  expect(tick(last, { aim: 0 })).toMatchObject({ wide: 0, paddle: 7 });
  expect(tick(tick(last), { aim: 0 }).paddle).toBe(4);
});

test('another W restarts the timer', () => {
  expect(tick(playing({ wide: 90, capsules: [capsule(26.5, 21.5, 'W')] })).wide).toBe(300);
});
