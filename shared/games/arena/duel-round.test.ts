import { describe, expect, test } from 'vitest';
import { outcomeOf, startBattle } from './battle.ts';
import { fighterOf } from './fighter.ts';
import { DUEL } from './rules.ts';
import {
  build,
  cells,
  LEFT,
  MAGICIAN,
  ORC,
  playWithRolls,
  battleWith,
  UP,
  WARRIOR,
} from './testing/battles.ts';

const [A_FIRST, B_FIRST] = [0, 1];

describe('the worked examples', () => {
  test('health and agility', () => {
    expect([ORC, WARRIOR, MAGICIAN].map((each) => fighterOf(each, DUEL))).toMatchObject([
      { health: 288, agility: 0 },
      { health: 266, agility: 2 },
      { health: 209, agility: 4 },
    ]);
  });

  const melee = battleWith([ORC, WARRIOR], { cells: cells(5, 5, 6, 5) });

  test('in melee the Orc deals 43 on rolls 0 to 9, and the Warrior 30 on 10 to 21', () => {
    for (let roll = 0; roll <= 21; roll += 1) {
      const { health, limits } = playWithRolls(melee, A_FIRST, roll);
      expect(health).toEqual(roll <= 9 ? [288, 266 - 43] : [288 - 30, 266]);
      expect(limits).toEqual([1, 21]);
    }
  });

  test('the Orc deals 57 if the Warrior moved', () => {
    const struck = playWithRolls(melee, A_FIRST, 0);
    expect(playWithRolls(struck, B_FIRST, 0, 9)).toMatchObject({
      moves: ['pursue', 'flee'],
      cells: cells(6, 5, 7, 5),
      attacks: [{ by: 0, kind: 'melee', damage: 57, braced: false }],
    });
  });

  test.each([
    [0, 32],
    [69, 32],
    [70, null],
  ])('at d² = 10 only the Magician fires, and a roll of %i deals %s', (roll, damage) => {
    const battle = battleWith([MAGICIAN, WARRIOR], { cells: cells(3, 2, 6, 3) });
    expect(playWithRolls(battle, A_FIRST, LEFT, roll)).toMatchObject({
      cells: cells(2, 2, 5, 3),
      attacks: [{ by: 0, kind: 'missile', damage }],
      limits: [1, 3, 99],
    });
  });
});

test.each([
  ['warrior', 'orc', 'shooter', 'brawler'],
  ['warrior', 'magician', 'brawler', 'shooter'],
  ['warrior', 'warrior', 'brawler', 'brawler'],
  ['orc', 'orc', 'brawler', 'brawler'],
  ['magician', 'orc', 'shooter', 'brawler'],
])('%s against %s is %s against %s, from the same cells', (a, b, ...roles) => {
  const { setup, view } = startBattle([build('bold', a), build('bold', b)], DUEL);
  expect(setup.roles).toEqual(roles);
  expect(view.cells).toEqual(cells(3, 4, 10, 9));
});

test('the second to move sees where the first went', () => {
  const battle = battleWith([ORC, ORC], { cells: cells(5, 5, 7, 5) });
  expect(playWithRolls(battle, A_FIRST, 0).cells).toEqual(cells(6, 5, 7, 5));
  expect(playWithRolls(battle, B_FIRST, 0).cells).toEqual(cells(5, 5, 6, 5));
});

test.each([
  ['bold', 'magician', 5, false, 'pursue'],
  ['bold', 'magician', 4, false, 'stand'],
  ['bold', 'magician', 1, true, 'stand'],
  ['steady', 'magician', 1, false, 'stand'],
  ['steady', 'magician', 1, true, 'flee'],
  ['steady', 'orc', 1, true, 'stand'],
  ['steady', 'orc', 2, false, 'pursue'],
  ['wary', 'magician', 1, false, 'flee'],
  ['wary', 'magician', 2, true, 'wander'],
  ['wary', 'orc', 1, true, 'wander'],
])('a %s %s at distance %i (just struck: %s) will %s', (temperament, each, gap, isStruck, move) => {
  const log = [{ attacks: [{ by: isStruck ? 1 : 0, kind: 'melee', damage: 1 }] }];
  const battle = battleWith([build(temperament, each), ORC], {
    cells: cells(5, 5, 5 + gap, 5),
    log,
  });
  const rolls = move === 'flee' || move === 'wander' ? [UP, 0] : [0];
  expect(playWithRolls(battle, A_FIRST, ...rolls).moves[0]).toBe(move);
});

describe('an exchange of missiles', () => {
  const pair = [build('steady', 'magician', 5, 0), WARRIOR];

  test('includes a brawler, and A rolls first', () => {
    const battle = battleWith(pair, { cells: cells(2, 2, 6, 2) });
    expect(playWithRolls(battle, A_FIRST, 70, 79).attacks).toEqual([
      { by: 0, kind: 'missile', damage: null, braced: false },
      { by: 1, kind: 'missile', damage: 12, braced: true },
    ]);
  });

  test('lands together, so both can fall', () => {
    const battle = battleWith(pair, { cells: cells(2, 2, 6, 2), health: [1, 1] });
    expect(outcomeOf(playWithRolls(battle, A_FIRST, 0, 0))).toEqual({
      winner: null,
      reason: 'knockout',
      scores: [0, 0],
    });
  });
});

test.each([
  [119, [144, 134], null],
  [120, [144, 134], { winner: 1, reason: 'rounds' }],
  [120, [144, 133], { winner: null, reason: 'rounds' }],
  [120, [144, 132], { winner: 0, reason: 'rounds' }],
  [120, [0, 1], { winner: 1, reason: 'knockout' }],
])('after round %i, health of %j out of 288 and 266 gives %j', (round, health, outcome) => {
  expect(outcomeOf(battleWith([ORC, WARRIOR], { round, health }))).toEqual(
    outcome && { ...outcome, scores: health },
  );
});
