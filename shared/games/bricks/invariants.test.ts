import fc from 'fast-check';
import { expect, test } from 'vitest';
import { halfWidthOf, isFinished, newBoard } from './board.ts';
import { brickAt, CELL, DEATH_Y, WIDTH } from './field.ts';
import { landingsOf } from './lookahead.ts';
import { KITS } from './kit.ts';
import { STANDARD } from './rules.ts';
import { playTick } from './tick.ts';

const anyRules = fc
  .record({
    speeds: fc.array(fc.integer({ min: 20, max: 200 }), { minLength: 3, maxLength: 3 }),
    arrival: fc.integer({ min: 1, max: 240 }),
  })
  .map(({ speeds, arrival }) => ({
    ...STANDARD,
    speeds,
    shots: { normal: 1, ammo: 9 },
    boss: { ...STANDARD.boss, arrival },
  }));
const anyOffsets = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 7 });

const isMisplaced = ([x, y], { bricks }) =>
  x < 0 || x > WIDTH * CELL || y < 0 || y >= DEATH_Y || brickAt(bricks, x, y) !== null;

test('balls stay in the field and out of bricks, 16 at most, and all numbers stay whole', () => {
  let mostBalls = 0;
  const property = fc.property(
    anyRules,
    fc.constantFrom(...KITS),
    anyOffsets,
    (rules, kit, offsets) => {
      let board = newBoard(rules, kit);
      for (let tick = 0; tick < 600 && !isFinished(board); tick += 1) {
        const offset = offsets[tick % offsets.length];
        const aim = (landingsOf(board)[0]?.cell ?? 20) + offset;
        board = playTick(board, { aim, launch: true, shoot: offset > 2 }, rules);
        mostBalls = Math.max(mostBalls, board.balls.length);
        if (board.balls.some((ball) => isMisplaced(ball, board))) return false;
        if (!board.balls.flat().every((value) => Object.is(value, value | 0))) return false;
        if (Math.abs(board.paddle - WIDTH / 2) + halfWidthOf(board, rules) > WIDTH / 2)
          return false;
        if (board.capsules.length > 2) return false;
      }
      return true;
    },
  );
  fc.assert(property, { seed: 7, numRuns: 30 });
  expect(mostBalls).toBe(16);
});
