import { expect, test } from 'vitest';
import { battleWith, withoutTowers, withTowerHp } from './testing/battles.ts';
import { viewOf } from './view.ts';

const SIDE = { mana: 5, hand: ['1', '2', '3', '5'], reserve: ['4', '6', '9', 'C'] };

test.each([
  [0, [SIDE, null]],
  [1, [null, SIDE]],
  ['spectator', [null, null]],
  ['all', [SIDE, SIDE]],
])('viewer %s sees only the hands and mana that it may', (viewer, sides) => {
  expect(viewOf(battleWith(), viewer).sides).toEqual(sides);
});

test("a seat's view depends neither on the other side's cards nor on the order of its reserve", () => {
  const battle = battleWith();
  const sides = [
    { ...battle.sides[0], reserve: ['C', '9', '6', '4'] },
    { mana: 1, hand: [...'DEFG'], reserve: [...'H123'], refusal: { code: 'ERR_NO_MANA' } },
  ];
  expect(viewOf({ ...battle, sides }, 0)).toEqual(viewOf(battle, 0));
});

test('health is a truncated percentage, at least 0, and null for a removed tower', () => {
  const units = [
    [1, '1', 5, 30, { hp: 1499, x: 30.456 }],
    [0, '3', 6, 20, { hp: -90 }],
  ];
  const battle = withoutTowers(withTowerHp(battleWith(units), { 1: 39, 2: 3059, 3: -500 }), 4);
  expect(viewOf(battle, 'spectator')).toMatchObject({
    countdown: 1800,
    towers: [0, 50, 0, null, 100, 100],
    units: [
      [0, 1, '1', 5, 30, 5.5, 30.46, 99, 10],
      [1, 0, '3', 6, 20, 6.5, 20.5, 0, 10],
    ],
  });
});
