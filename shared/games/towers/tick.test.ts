import { describe, expect, test } from 'vitest';
import { outcomeOf } from './battle.ts';
import { CLASSIC, STANDARD } from './rules.ts';
import {
  after,
  battleWith,
  hpsOf,
  manaOf,
  withoutMovement,
  tick,
  timeline,
  withoutTowers,
  withTowerHp,
} from './testing/battles.ts';

describe('mana', () => {
  test('starts at 5, grows by 1 every tenth tick, and stops at 10', () => {
    const ticks = timeline(battleWith(), 60);
    expect([1, 9, 10, 19, 20, 50, 60].map((n) => ticks[n - 1].sides[1].mana)).toEqual([
      5, 5, 6, 6, 7, 10, 10,
    ]);
    expect(ticks[0].countdown).toBe(1799);
  });

  test.each([
    [601, 6],
    [600, 5],
    [591, 7],
  ])('is, after the tick from countdown %i, %i', (countdown, mana) => {
    expect(manaOf(tick({ ...battleWith(), countdown }))).toEqual([mana, mana]);
  });
});

describe('within a tick', () => {
  test('mana comes before the commands, and a new unit acts at once', () => {
    const before = { ...battleWith([], { ...STANDARD, startMana: 4 }), countdown: 1791 };
    const { units } = tick(before, [{ card: '1', row: 5, column: 20 }]);
    expect(units).toMatchObject([{ x: expect.closeTo(20.86), y: expect.closeTo(5.54) }]);
  });

  test("commands come before removal, so the dead still block and a dancer's mana is late", () => {
    const before = battleWith([[0, '9', 5, 20, { hp: 0 }]]);
    const battle = tick(before, [{ card: '3', row: 5, column: 20 }]);
    expect(battle.sides[0].refusal.code).toBe('ERR_CELL_TAKEN');
    expect([battle.afterCommands.mana[0], battle.sides[0].mana]).toEqual([5, 10]);
  });

  test('all the dead are removed, neighbours too', () => {
    const units = [0, -5, 1].map((hp, n) => [0, '1', 5 + n, 20, { hp }]);
    const battle = tick(withTowerHp(battleWith(units), { 3: 0, 4: -1 }));
    expect([...battle.towers, ...battle.units].map(({ id }) => id)).toEqual([-1, -2, -5, -6, 2]);
  });

  test('a unit that has just been killed still strikes', () => {
    const dying = { hp: 200, timer: 8 };
    const battle = tick(
      battleWith([
        [0, '1', 5, 25, dying],
        [1, '1', 5, 26, dying],
      ]),
    );
    expect(hpsOf(battle.units)).toEqual([0, 0]);
    expect(tick(battle).units).toEqual([]);
  });

  test('a unit that has just been killed can be struck again and healed back', () => {
    const units = [
      [1, '3', 5, 26, { timer: 3 }],
      [1, '3', 6, 26, { timer: 3 }],
      [0, '1', 5, 25, { hp: 10 }],
      [0, '2', 5, 21, { timer: 16 }],
    ];
    expect(tick(battleWith(units)).units[2].hp).toBe(60);
  });

  test('under classic rules, the killed are removed on their turn, and the next still acts', () => {
    const units = [
      [0, '1', 5, 25],
      [1, '1', 5, 26, { hp: 5 }],
      [1, '3', 6, 26],
    ];
    const battle = tick(battleWith(units, CLASSIC));
    expect(battle.units).toMatchObject([
      { id: 0, hp: 1485 },
      { id: 2, hp: 500 },
    ]);
  });

  test('under classic rules, one killed after its turn stays until the next', () => {
    const before = battleWith(
      [
        [0, '1', 5, 25, { hp: 5 }],
        [1, '1', 5, 26],
      ],
      withoutMovement(CLASSIC),
    );
    expect(timeline(before, 2).map(({ units }) => hpsOf(units))).toEqual([[0, 1495], [1495]]);
  });
});

describe.each([STANDARD, CLASSIC])('the result under $edition rules', (rules) => {
  const start = battleWith([], rules);
  const lastTick = { ...start, countdown: 1 };

  test('is a draw after 1800 idle ticks', () => {
    const battle = after(start, 1799);
    expect(outcomeOf(battle)).toBeNull();
    expect(outcomeOf(tick(battle))).toEqual({ winner: null, reason: 'time', scores: [0, 0] });
  });

  test.each([
    [{ 5: 0 }, 0, [1, 0]],
    [{ 2: 0, 4: 0, 6: 0 }, 1, [2, 1]],
    [{ 2: 0, 5: 0, 6: 0 }, null, [2, 1]],
  ])('with towers at %j, comes as a main tower is removed', (hps, winner, scores) => {
    const emptied = withTowerHp(start, hps);
    expect(outcomeOf(emptied)).toBeNull();
    expect(outcomeOf(tick(emptied))).toEqual({ winner, reason: 'conquest', scores });
  });

  test.each([
    [[4], 0, [1, 0]],
    [[1, 3, 4], 1, [1, 2]],
    [[1, 6], null, [1, 1]],
  ])(
    'on time without towers %j, goes by their number and not their HP',
    (fallen, winner, scores) => {
      const battle = tick(withTowerHp(withoutTowers(lastTick, ...fallen), { 2: 1 }));
      expect(outcomeOf(battle)).toEqual({ winner, reason: 'time', scores });
    },
  );

  test('counts a tower that reaches 0 HP in the last tick as standing', () => {
    const { units } = battleWith([[0, '8', 11, 42, { timer: 16 }]], rules);
    const battle = tick(withTowerHp({ ...lastTick, units }, { 5: 1 }));
    expect(battle.towers[4].hp).toBeLessThan(0);
    expect(outcomeOf(battle)).toEqual({ winner: null, reason: 'time', scores: [0, 0] });
  });
});
