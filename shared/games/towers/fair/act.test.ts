import { expect, test } from 'vitest';
import { cardOf, FAIR, STANDARD } from '../rules.ts';
import {
  after,
  battleWith,
  hpsOf,
  withoutMovement,
  tick,
  withoutTowers,
} from '../testing/battles.ts';

const cellsOf = ({ units }) => units.map(({ row, column }) => [row, column]);

test('cards cost, reach and walk as bots written for standard rules expect', () => {
  const otherStatsOf = ({ cards }) => cards.map((card) => ({ ...card, hp: 0, damage: 0 }));
  expect(otherStatsOf(FAIR)).toEqual(otherStatsOf(STANDARD));
});

test('a heal counts in full beside a strike of the same tick, whichever unit is older', () => {
  const [knight, priest, archer] = [...'126'].map((code) => cardOf(FAIR, code));
  const patient = [0, '1', 6, 22, { hp: knight.hp - 1 }];
  const healer = [0, '2', 6, 19, { timer: 16 }];
  const attacker = [1, '6', 6, 26, { timer: 6 }];
  const expected = knight.hp - 1 - Math.max(-1, archer.damage - priest.damage);
  for (const others of [
    [healer, attacker],
    [attacker, healer],
  ]) {
    expect(tick(battleWith([patient, ...others], withoutMovement(FAIR))).units[0].hp).toBe(
      expected,
    );
  }
});

test('a cell that both sides want goes to neither, and between friends to the older', () => {
  const fromLeft = [0, '9', 6, 24, { x: 25.1 }];
  const fromRight = [1, '9', 6, 26, { x: 25.9 }];
  expect(cellsOf(tick(battleWith([fromLeft, fromRight], FAIR)))).toEqual([
    [6, 24],
    [6, 26],
  ]);
  const friends = [
    [0, '9', 7, 20, { y: 6.9 }],
    [0, '9', 5, 20, { y: 6.1 }],
  ];
  expect(cellsOf(tick(battleWith(friends, FAIR)))).toEqual([
    [6, 20],
    [5, 20],
  ]);
});

test.each([
  [0, 5, 30],
  [0, 16, 30],
  [1, 5, 21],
  [1, 16, 21],
])('a knight of seat %i from row %i reaches the main tower', (seat, row, column) => {
  const knight = [seat, '1', row, column, { hp: 100_000 }];
  const battle = after(withoutTowers(battleWith([knight], FAIR), 1, 3, 4, 6), 120);
  expect(hpsOf(battle.towers)[1 - seat]).toBeLessThan(FAIR.towers.main.hp);
});
