import { describe, expect, test } from 'vitest';
import { CLASSIC, STANDARD } from './rules.ts';
import { targetOf } from './targets.ts';
import { battleWith } from './testing/battles.ts';

/** The id of the first unit's target. */
function aim(units, rules = STANDARD) {
  const battle = battleWith(units, rules);
  return targetOf(battle.units[0], battle)?.id;
}

function towerAims(units, rules = STANDARD) {
  const battle = battleWith(units, rules);
  return battle.towers.map((tower) => targetOf(tower, battle)?.id ?? null);
}

const WOUNDED = { hp: 100 };

describe('under standard rules', () => {
  test.each([
    [
      'the nearest enemy',
      [
        [0, '6', 5, 20],
        [0, '1', 5, 21],
        [1, '1', 5, 24],
        [1, '1', 5, 22],
      ],
      3,
    ],
    [
      'the older of two as near',
      [
        [0, '6', 5, 20],
        [1, '1', 5, 22],
        [1, '1', 4, 22],
      ],
      1,
    ],
    [
      'a tower before a unit as near',
      [
        [0, '6', 5, 38],
        [1, '1', 5, 35, { y: 5, x: 35 }],
      ],
      -4,
    ],
    [
      'a unit nearer than the tower',
      [
        [0, '6', 5, 38],
        [1, '1', 5, 40],
      ],
      1,
    ],
    [
      'nothing at exactly its range',
      [
        [0, '6', 5, 20],
        [1, '1', 8, 24, { y: 8, x: 24 }],
      ],
      undefined,
    ],
    [
      'an enemy just inside it',
      [
        [0, '6', 5, 20],
        [1, '1', 8, 23, { y: 8, x: 23.99 }],
      ],
      1,
    ],
    [
      'from its cell, not its position',
      [
        [0, '1', 5, 20, { x: 20.9 }],
        [1, '1', 5, 22],
      ],
      undefined,
    ],
    [
      'the position, not the cell',
      [
        [1, '1', 5, 22],
        [0, '1', 5, 20],
      ],
      1,
    ],
    ['no tower whose anchor is too far', [[0, '1', 2, 44]], undefined],
    [
      'only towers, as sgram',
      [
        [0, '8', 5, 40],
        [1, '1', 4, 39],
      ],
      -4,
    ],
    [
      'no unit, as sgram',
      [
        [0, '8', 5, 20],
        [1, '1', 5, 21],
      ],
      undefined,
    ],
    [
      'a wounded friend, as a healer',
      [
        [0, '2', 5, 20],
        [1, '1', 5, 21, WOUNDED],
        [0, '1', 6, 20],
        [0, '1', 5, 23, WOUNDED],
      ],
      3,
    ],
    [
      'itself, as a wounded healer',
      [
        [0, '2', 5, 20, WOUNDED],
        [0, '1', 5, 21, WOUNDED],
      ],
      0,
    ],
  ])('a unit targets %s', (_, units, id) => {
    expect(aim(units)).toBe(id);
  });

  test('a tower targets the nearest enemy unit within range of its anchor', () => {
    const units = [
      [0, '1', 5, 11],
      [1, '1', 5, 16],
      [1, '1', 5, 15],
      [1, '1', 16, 17, { y: 16, x: 17 }],
    ];
    expect(towerAims(units)).toEqual([2, null, null, null, null, null]);
  });
});

test.each([STANDARD, CLASSIC])('under $edition rules a healer ignores towers', (rules) => {
  const battle = battleWith([[0, '2', 5, 11]], rules);
  battle.towers[0].hp = 1;
  expect(targetOf(battle.units[0], battle)).toBeUndefined();
});

describe('under classic rules', () => {
  test.each([
    [
      'the oldest in range',
      [
        [0, '6', 5, 20],
        [1, '1', 5, 26],
        [1, '1', 5, 24],
        [1, '1', 5, 21],
      ],
      2,
    ],
    [
      'a tower before any unit',
      [
        [0, '6', 5, 37],
        [1, '1', 5, 38],
      ],
      -4,
    ],
    ['never itself, as a healer', [[0, '2', 5, 20, WOUNDED]], undefined],
  ])('a unit targets %s', (_, units, id) => {
    expect(aim(units, CLASSIC)).toBe(id);
  });

  test.each([
    [
      [
        [1, '1', 5, 24],
        [0, '1', 5, 27],
      ],
      [null, null, null, null, null, null],
    ],
    [
      [
        [1, '1', 10, 23],
        [0, '1', 11, 28],
      ],
      [0, 0, null, null, 1, 1],
    ],
    [
      [
        [1, '1', 11, 23],
        [1, '1', 5, 20],
        [1, '1', 5, 11],
      ],
      [1, 0, 0, null, null, null],
    ],
  ])('towers take the oldest on their half, and side towers in their lane: %j', (units, ids) => {
    expect(towerAims(units, CLASSIC)).toEqual(ids);
  });
});
