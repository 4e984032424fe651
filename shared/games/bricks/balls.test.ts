import { expect, test } from 'vitest';
import { SPIRAL, withoutBrick } from './field.ts';
import { ball, boss, FALLING_OUT, STATIONARY, playing, tick } from './testing/boards.ts';

test.each([
  ['the left wall', ball(0.1, 15, -0.4, 0.7), ball(0.3, 15.7, 0.4, 0.7)],
  ['the right wall', ball(39.9, 15, 0.4, 0.7), ball(39.7, 15.7, -0.4, 0.7)],
  ['the ceiling', ball(2, 0.2, 0, -0.7), ball(2, 0.55, 0, 0.7)],
  ['the end of the paddle', ball(24, 21.65, 0, 0.7), ball(24.35, 21.3, 0.7, -0.7)],
  ['the paddle, truncating toward zero', ball(19, 21.8, 0, 0.7), ball(18.915, 21.45, -0.17, -0.7)],
])('a ball rebounds from %s', (_, before, expected) => {
  expect(tick(playing({ balls: [before] })).balls).toEqual([expected]);
});

test.each([
  ['just past its end', ball(24.005, 21.8, 0, 0.7), ball(24.005, 22.5, 0, 0.7)],
  ['already on its line', ball(20, 22, 0, 0.7), ball(20, 22.7, 0, 0.7)],
])('the paddle misses a ball that is %s', (_, before, expected) => {
  expect(tick(playing({ balls: [before] })).balls).toEqual([expected]);
});

test('a ball dies at y = 23, and the others play on', () => {
  expect(tick(playing({ balls: [ball(1, 22.3, 0, 0.7), STATIONARY] }))).toMatchObject({
    balls: [STATIONARY],
    lives: 3,
  });
});

test('a hit on the side of a brick reverses x, and only its left and top edges belong to it', () => {
  expect(tick(playing({ balls: [ball(4.8, 3.5, 0.4, 0)] }))).toMatchObject({
    bricks: withoutBrick(SPIRAL, { row: 0, column: 0 }),
    balls: [ball(4.6, 3.5, -0.4, 0)],
  });
  const grazing = [ball(35, 6, 0, 0.7), ball(20, 10, 0.4, 0)];
  expect(tick(playing({ balls: grazing })).bricks).toEqual(SPIRAL);
});

test('of two balls at one brick, the older breaks it and the younger flies on', () => {
  const balls = [ball(20.5, 10.05, 0, -0.7), ball(21, 10.05, 0, -0.7)];
  expect(tick(playing({ level: 2, balls }))).toMatchObject({
    score: 20,
    balls: [ball(20.5, 10.4, 0, 0.7), ball(21, 9.35, 0, -0.7)],
  });
});

test('a hit on its edge destroys the boss, whose five balls wait a tick', () => {
  expect(
    tick(playing({ clock: 250, boss: boss(10, 15), balls: [ball(12.5, 15.85, 0, -0.7)] })),
  ).toMatchObject({
    boss: null,
    score: 200,
    balls: [
      ball(12.5, 16.2, 0, 0.7),
      ...[-0.7, -0.35, 0, 0.35, 0.7].map((dx) => ball(10, 15, dx, -0.7)),
    ],
  });
});

test('a brick shields a boss that overlaps it', () => {
  const board = playing({
    clock: 380,
    boss: boss(20, 10.1),
    balls: [ball(20.5, 8.9, 0, 1.8)],
    level: 3,
  });
  expect(tick(board)).toMatchObject({ score: 30, boss: boss(20, 10.25) });
});

test('there are never more than 16 balls, and one that has died makes room', () => {
  const crowd = Array.from({ length: 14 }, () => [...STATIONARY]);
  expect(tick(playing({ balls: [...crowd, STATIONARY] }), { shoot: true }).balls).toHaveLength(16);
  const balls = [FALLING_OUT, ball(10, 15.6, 0, -0.7), ...crowd];
  expect(tick(playing({ clock: 250, boss: boss(10, 15), balls })).balls.slice(15)).toEqual([
    ball(10, 15, -0.7, -0.7),
  ]);
});
