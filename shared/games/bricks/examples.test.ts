import { expect, test } from 'vitest';
import { slotsOf, SPIRAL, withoutBrick } from './field.ts';
import { after, ball, boss, fresh, playing, tick, units } from './testing/boards.ts';

test('the spiral has 43 bricks, and opens to the left in its second row', () => {
  expect(slotsOf(SPIRAL)).toHaveLength(43);
  expect(slotsOf(SPIRAL).filter(({ row }) => row === 1)).toEqual([{ row: 1, column: 9 }]);
});

test('opening', () => {
  const first = tick(fresh(), { launch: true });
  expect(first.balls).toEqual([ball(20.35, 20.8, 0.35, -0.7)]);
  expect(after(15, first).score).toBe(0);
  expect(after(16, first)).toMatchObject({
    score: 10,
    bricks: withoutBrick(SPIRAL, { row: 6, column: 6 }),
    balls: [ball(25.95, 10.65, 0.35, 0.7)],
  });
});

test('paddle', () => {
  expect(tick(playing({ balls: [ball(22, 21.8, 0, 0.7)] })).balls).toEqual([
    ball(22.175, 21.45, 0.35, -0.7),
  ]);
});

test('no tunnelling', () => {
  expect(tick(playing({ level: 3, balls: [ball(20.5, 10.05, 0, -1.1)] }))).toMatchObject({
    score: 30,
    bricks: withoutBrick(SPIRAL, { row: 6, column: 5 }),
    balls: [ball(20.5, 10.6, 0, 1.1)],
  });
});

test('ignored boss', () => {
  const boards = [playing()];
  while (boards.at(-1).phase === 'playing') boards.push(tick(boards.at(-1)));
  expect(boards[239].boss).toBeNull();
  expect(boards[240].boss).toEqual(boss(20, 1.5));
  expect(boards[275].boss).toEqual(boss(37.5, 1.5, -1));
  expect(boards[320].boss.slice(0, 2)).toEqual([units(15), units(1.5)]);
  const crushes = [...boards.keys()].filter((at) => boards[at].score < boards[at - 1]?.score);
  expect(crushes).toEqual([330, 344, 357, 370]);
  expect(boards.at(-1)).toMatchObject({
    clock: 457,
    phase: 'lost',
    score: -200,
    lives: 3,
    broken: 0,
    capsules: [],
  });
});
