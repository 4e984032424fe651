import { expect, test } from 'vitest';
import { cardOf, CLASSIC, STANDARD } from './rules.ts';

test.each([
  ['1', 'human_knight', [5, 1500, 200, 2, 15, 0.4], [5, 1500, 5, 3, 1, 0.3]],
  ['2', 'human_priest', [3, 600, 150, 5, 30, 0.2], [3, 700, 5, 5, 1, 0.2]],
  ['3', 'human_thief', [2, 400, 50, 3, 4, 0.4], [4, 500, 15, 3, 1, 0.4]],
  ['4', 'elf_giant', [6, 3500, 250, 3, 35, 0.2], [7, 3500, 1, 2, 1, 0.2]],
  ['5', 'elf_wisp', [1, 160, 15, 3, 5, 0.3], [1, 300, 1, 4, 1, 0.3]],
  ['6', 'elf_archer', [4, 700, 180, 5, 10, 0.3], [4, 300, 10, 5, 1, 0.3]],
  ['7', 'undead_samurai', [8, 3000, 500, 4, 20, 0.2], [9, 2500, 10, 2, 1, 0.1]],
  ['8', 'sgram', [5, 2000, 1500, 2, 30, 0.1], [5, 1500, 20, 2, 1, 0.1]],
  ['9', 'elf_dancer', [3, 300, 0, 0, 1, 0.2], [5, 1000, 0, 0, 1, 0.3]],
  ['C', 'human_rifleman', [7, 500, 1000, 7, 50, 0.2], [8, 500, 10, 7, 1, 0.2]],
])('card %s, %s, keeps its original numbers', (code, name, standard, classic) => {
  const rows = [STANDARD, CLASSIC].map((rules) => {
    const { type, cost, hp, damage, range, period, speed } = cardOf(rules, code);
    return [type, cost, hp, damage, range, period, speed];
  });
  expect(rows).toEqual([
    [name, ...standard],
    [name, ...classic],
  ]);
});

test('the towers keep their original numbers', () => {
  expect(STANDARD.towers).toEqual({
    side: { hp: 4000, damage: 170, range: 7, period: 8 },
    main: { hp: 6000, damage: 200, range: 8, period: 5 },
  });
  expect(CLASSIC.towers).toMatchObject({
    side: { hp: 4000, damage: 4 },
    main: { hp: 5000, damage: 5 },
  });
});

test.each([STANDARD, CLASSIC])('the $edition undead knight is frailer and hits harder', (rules) => {
  const [human, undead] = [cardOf(rules, '1'), cardOf(rules, 'H')];
  expect(undead.hp).toBeLessThan(human.hp);
  expect(undead.damage / undead.period).toBeGreaterThan(human.damage / human.period);
});
