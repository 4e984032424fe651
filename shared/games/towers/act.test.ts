import { describe, expect, test } from 'vitest';
import { CLASSIC, STANDARD } from './rules.ts';
import {
  after,
  battleWith,
  hpsOf,
  manaOf,
  withoutMovement,
  strikeTicks,
  tick,
  timeline,
  withCard,
} from './testing/battles.ts';

/** Sgram never strikes a unit, so it makes a good target. */
const facing = (code, rules = STANDARD) =>
  battleWith(
    [
      [0, code, 5, 25],
      [1, '8', 5, 26],
    ],
    withoutMovement(rules),
  );

describe('striking', () => {
  test.each([
    ['1', [9, 24], 1600],
    ['3', [3, 7, 11, 15, 19, 23], 1700],
    ['4', [19], 1750],
  ])('card %s strikes in ticks %j', (code, ticks, hpLeft) => {
    expect(strikeTicks(facing(code), 0, 25)).toEqual(ticks);
    expect(after(facing(code), 25).units[1].hp).toBe(hpLeft);
  });

  test.each([
    [1, [1, 2, 3, 4]],
    [2, [2, 4]],
  ])('a custom period of %i strikes in ticks %j', (period, ticks) => {
    expect(strikeTicks(facing('1', withCard(STANDARD, '1', { period })), 0, 4)).toEqual(ticks);
  });

  test('towers strike by the same timer', () => {
    const battle = battleWith([[1, '4', 7, 14]], withoutMovement(STANDARD));
    expect([-1, -2].map((id) => strikeTicks(battle, id, 14))).toEqual([
      [5, 13],
      [4, 9, 14],
    ]);
    expect(after(battle, 14).units[0].hp).toBe(3500 - 2 * 170 - 3 * 200);
  });

  test('the timer runs down without a target, and a strike that falls due is lost', () => {
    const battle = battleWith([[0, '1', 5, 20, { timer: 8 }]]);
    expect(timeline(battle, 9).map(({ units }) => units[0].timer)).toEqual([
      7, 6, 5, 4, 3, 2, 1, 0, 0,
    ]);
  });

  test('a unit with a target stands still, and winds up for four ticks', () => {
    const ticks = timeline(
      battleWith([
        [0, '1', 5, 25],
        [1, '1', 5, 26],
      ]),
      10,
    );
    const moves = (id) => ticks.map(({ units }) => units[id].move);
    expect(moves(0)).toEqual([10, 10, 10, 10, 9, 9, 9, 9, 10, 10]);
    expect(moves(1)).toEqual([11, 11, 11, 11, 8, 8, 8, 8, 11, 11]);
    expect(ticks[9].units.map(({ x }) => x)).toEqual([25.5, 26.5]);
  });

  test('sgram takes 1500 from a tower', () => {
    const battle = after(battleWith([[0, '8', 5, 40]]), 16);
    expect(hpsOf(battle.towers)).toEqual([4000, 6000, 4000, 2500, 6000, 4000]);
  });

  test('under classic rules everything strikes in every tick', () => {
    const battle = after(battleWith([[0, '3', 5, 40]], CLASSIC), 3);
    expect(battle.units).toMatchObject([{ hp: 500 - 3 * (4 + 5), move: 9 }]);
    expect(battle.towers[3].hp).toBe(4000 - 3 * 15);
  });
});

describe('healing', () => {
  const patients = (code, rules, hp) =>
    battleWith(
      [
        [0, code, 5, 20, { timer: code === '2' ? 16 : 3 }],
        [0, '1', 5, 22, { hp }],
        [0, '1', 5, 21, { hp }],
        [0, '1', 5, 26, { hp }],
      ],
      withoutMovement(rules),
    );

  test.each([
    ['2', STANDARD, 1000, [1000, 1150, 1000]],
    ['2', STANDARD, 1400, [1400, 1500, 1400]],
    ['5', STANDARD, 1000, [1000, 1015, 1000]],
    ['2', CLASSIC, 1000, [1005, 1000, 1000]],
    ['5', CLASSIC, 1000, [1001, 1001, 1000]],
  ])('card %s heals its share, up to full HP (case %$)', (code, rules, hp, hps) => {
    expect(hpsOf(tick(patients(code, rules, hp)).units.slice(1))).toEqual(hps);
  });

  test('the classic wisp heals neither itself nor an enemy', () => {
    const units = [
      [0, '5', 5, 25],
      [0, '8', 5, 24],
      [1, '8', 5, 26],
    ].map((unit) => [...unit, { hp: 100 }]);
    expect(hpsOf(tick(battleWith(units, CLASSIC)).units)).toEqual([100, 101, 100]);
  });
});

describe('splash', () => {
  const rules = withoutMovement(withCard(STANDARD, 'G', { damage: 100, period: 10 }));

  test('hits enemy units less than 2 from the target in full, in range or not', () => {
    const units = [
      [0, 'G', 5, 20, { timer: 6 }],
      [1, '8', 5, 24],
      [1, '8', 6, 25],
      [1, '8', 5, 26],
      [0, '8', 4, 24],
    ];
    expect(hpsOf(tick(battleWith(units, rules)).units.slice(1))).toEqual([1900, 1900, 2000, 2000]);
  });

  test('spreads from a tower to units, but never to a tower', () => {
    const struck = (place) =>
      tick(
        battleWith(
          [
            [0, 'G', 5, 37, { timer: 6 }],
            [1, '8', 6, 40, place],
          ],
          rules,
        ),
      ).strikes;
    expect(struck({ y: 6, x: 40 })).toEqual([[0, 1]]);
    expect(struck({ y: 6.5, x: 40.9 })).toEqual([
      [0, -4],
      [0, 1],
    ]);
  });
});

describe('the dancer', () => {
  const alone = (rules) => battleWith([[0, '9', 1, 1]], { ...rules, startMana: 0 });

  test('loses 60 HP on every 20th action, and is gone after the 100th', () => {
    const ticks = timeline(alone(STANDARD), 101);
    expect([19, 20, 40, 100, 101].map((n) => ticks[n - 1].units[0]?.hp)).toEqual([
      300,
      240,
      180,
      0,
      undefined,
    ]);
    expect(manaOf(ticks[39])).toEqual([4, 4]);
  });

  test.each([
    [STANDARD, 2, 7],
    [STANDARD, 8, 10],
    [CLASSIC, 2, 2],
  ])('pays on removal (case %$)', (rules, startMana, mana) => {
    const battle = battleWith([[1, '9', 5, 30, { hp: -10 }]], { ...rules, startMana });
    expect(manaOf(tick(battle))).toEqual([startMana, mana]);
  });

  test('under classic rules turns 100 HP into 1 mana on every 10th action', () => {
    const ticks = timeline(alone(CLASSIC), 20);
    expect([9, 10, 20].map((n) => [ticks[n - 1].units[0].hp, ...manaOf(ticks[n - 1])])).toEqual([
      [1000, 0, 0],
      [900, 2, 1],
      [800, 4, 2],
    ]);
  });

  test('walks on beside an enemy', () => {
    const battle = tick(
      battleWith([
        [0, '9', 5, 20],
        [1, '8', 6, 20],
      ]),
    );
    expect(battle.units[0].x).toBeCloseTo(20.68);
  });
});
