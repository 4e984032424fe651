import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRng } from '../../../engine/rng.ts';
import { simulate } from '../../../engine/simulation.ts';
import { anySeed, SEED } from '../../../testing/seeds.ts';
import { checkArmy } from '../army.ts';
import { fighterOf } from '../battle.ts';
import { botArmy } from '../bot.ts';
import { armies } from '../game.ts';
import { ITEMS } from '../items.ts';
import { BUDGET, CLASSIC } from '../rules.ts';
import { anyArmy, army, NIKO, OLDO } from '../testing/armies.ts';
import { anyRules } from '../testing/rules.ts';
import { advise } from './advice.ts';
import { describeAll, everyChange } from './changes.ts';
import { unitReports } from './report.ts';

const playOut = (loadouts, rules) => simulate(armies, { loadouts, rules, seed: SEED });
const only = (...names) => ({ items: ITEMS.filter(({ name }) => names.includes(name)) });

describe('the report', () => {
  test('follows the worked example', () => {
    const rows = unitReports([NIKO, OLDO], CLASSIC, 1).map((side) => side.map(Object.values));
    expect(rows).toEqual([
      [
        [1 + 12 + 10 + 7, 4, 0],
        [11 + 9 + 6 + 9, 13, 0],
      ],
      [
        [1, 24, 0],
        [12, 19, 0],
        [4, 13, 0],
        [0, 9, 1],
      ],
    ]);
  });

  test('counts a unit as idle only until it moves forward', () => {
    const [mine] = unitReports(
      [army('A dagger', 'B sword'), army('C sword sword', 'D aura')],
      CLASSIC,
      500,
    );
    expect(mine.map(({ idleRounds }) => idleRounds)).toEqual([0, 6]);
  });

  test('counts the damage that one side deals as taken by the other', () => {
    const total = (side, figure) => side.reduce((sum, unit) => sum + unit[figure], 0);
    fc.assert(
      fc.property(anyArmy(), anyArmy(), (a, b) => {
        const [left, right] = unitReports([a, b], CLASSIC, 500);
        expect([total(left, 'dealt'), total(left, 'taken')]).toEqual([
          total(right, 'taken'),
          total(right, 'dealt'),
        ]);
      }),
    );
  });
});

describe('advice', () => {
  test('prefers a new order to new items', () => {
    const theirs = army('C crossbow', 'D sword');
    expect(advise(army('Palo crossbow', 'Jano sword'), theirs, CLASSIC)).toMatchObject({
      changes: [{ kind: 'swap', unit: { name: 'Palo' }, other: { name: 'Jano' } }],
      army: army('Jano sword', 'Palo crossbow'),
    });
  });

  test('tells units of one name apart', () => {
    const { changes } = advise(
      army('A crossbow', 'A sword'),
      army('C crossbow', 'D sword'),
      CLASSIC,
    );
    expect(changes).toEqual([
      { kind: 'swap', unit: { name: 'A', position: 0 }, other: { name: 'A', position: 1 } },
    ]);
  });

  test("describes two changes to one unit's items as one", () => {
    let roster = army('A slingshot', 'B sword').units.map((unit, index) =>
      fighterOf(unit, index, CLASSIC),
    );
    const changes = ['rock,sword', 'sword,rock', 'sword,rock rock'].map((wanted) => {
      const gear = (each) =>
        each.roster.map(({ items }) => items.map(({ name }) => name).join(' ')).join();
      const change = [...everyChange(roster, ITEMS)].find((each) => gear(each) === wanted);
      roster = change.roster;
      return change;
    });
    expect(describeAll(changes)).toEqual([
      { kind: 'equip', unit: { name: 'A' }, lost: ['slingshot'], gained: ['rock', 'rock'] },
      { kind: 'swap', unit: { name: 'A' }, other: { name: 'B' } },
    ]);
  });

  test('is a single change whenever one changed item would have won', () => {
    const rng = createRng(SEED);
    const itemChanges = ({ units }) =>
      units.flatMap((unit, index) =>
        unit.items.flatMap((_, slot) =>
          ITEMS.map(({ name }) => ({
            units: units.with(index, { ...unit, items: unit.items.with(slot, name) }),
          })),
        ),
      );
    const nearMisses = Array.from({ length: 40 }, () =>
      [0, 1].map(() => botArmy(BUDGET, rng, 'normal')),
    ).filter(([mine, theirs]) => {
      const wins = (each) =>
        checkArmy(each, BUDGET).ok && playOut([each, theirs], BUDGET).outcome().winner === 0;
      return !wins(mine) && itemChanges(mine).some(wins);
    });
    expect(nearMisses.length).toBeGreaterThan(3);
    for (const [mine, theirs] of nearMisses)
      expect(advise(mine, theirs, BUDGET).changes).toHaveLength(1);
  });

  test('has no changes for a winning army, and is null if no army wins', () => {
    expect(advise(NIKO, OLDO, CLASSIC)).toEqual({ changes: [], army: NIKO, rounds: 8 });
    const full = army(...Array(5).fill('A axe'));
    expect(advise(full, full, only('axe'))).toBeNull();
  });

  test.each([
    ['budget', fc.constant(BUDGET), 5],
    ['any', anyRules, 24],
  ])('under %s rules is legal, and wins in the round that it names', (_, someRules, numRuns) => {
    let advised = 0;
    fc.assert(
      fc.property(someRules, anySeed, (rules, seed) => {
        const rng = createRng(seed);
        const [mine, theirs] = [botArmy(rules, rng, 'easy'), botArmy(rules, rng, 'normal')];
        const advice = advise(mine, theirs, rules);
        if (!advice) return;
        advised += 1;
        const battle = playOut([advice.army, theirs], rules);
        expect([checkArmy(advice.army, rules).ok, battle.outcome().winner, battle.tick]).toEqual([
          true,
          0,
          advice.rounds,
        ]);
        expect(advice.changes?.length === 0).toBe(
          playOut([mine, theirs], rules).outcome().winner === 0,
        );
      }),
      { numRuns },
    );
    expect(advised).toBeGreaterThan(numRuns / 3);
  });
});
