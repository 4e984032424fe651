import { expect, test } from 'vitest';
import { MOVES } from '../../../../shared/games/towers/battle.ts';
import { cardOf, STANDARD } from '../../../../shared/games/towers/rules.ts';
import { frameOf } from './animation.ts';
import { entityOf } from './entities.ts';

const KNIGHT = cardOf(STANDARD, '1');

/** The frames of the first second, without repeats in a row. */
function framesOf(move, events = {}, reducesMotion = false) {
  const unit = { ...entityOf({ id: 0, move, shift: { x: 0, y: 0 } }, -Infinity), ...events };
  return Array.from({ length: 100 }, (_, n) => frameOf(unit, KNIGHT, n * 10, reducesMotion)).filter(
    (frame, n, all) => frame !== all[n - 1],
  );
}

test('a unit walks, strikes, flinches and falls', () => {
  expect(framesOf(MOVES.walkRight).slice(0, 4)).toEqual(['leftStep', 'idle', 'rightStep', 'idle']);
  expect(framesOf(MOVES.attackRight, { struckAt: 0 })).toEqual(['strike', 'windUp']);
  expect(framesOf(MOVES.standRight, { flinchedAt: 0 })).toEqual(['flinch', 'idle']);
  expect(framesOf(MOVES.walkRight, { diedAt: 0 })).toEqual(['falling', 'fallen']);
});

test('with reduced motion a unit holds one pose for each task', () => {
  expect(framesOf(MOVES.walkRight, { flinchedAt: 0 }, true)).toEqual(['idle']);
  expect(framesOf(MOVES.attackRight, { struckAt: 0 }, true)).toEqual(['windUp']);
  expect(framesOf(MOVES.walkRight, { diedAt: 0 }, true)).toEqual(['fallen']);
});
