import { expect, test } from 'vitest';
import { STANDARD } from './rules.ts';
import { battleWith, manaOf, tick } from './testing/battles.ts';

const at = (card, row, column) => ({ card, row, column });

test.each([
  ['ERR_NOT_IN_HAND', at('C', 0, 30)],
  ['ERR_NO_MANA', at('1', 0, 30)],
  ['ERR_OUT_OF_ZONE', at('3', 0, 30)],
  ['ERR_CELL_TAKEN', at('3', 5, 10)],
  ['ERR_CELL_TAKEN', at('3', 10, 24)],
  ['ERR_CELL_TAKEN', at('3', 10, 20)],
])('%s is the first check that %j fails, and it costs nothing', (code, deployment) => {
  const before = battleWith([[1, '4', 10, 20]], { ...STANDARD, startMana: 4 });
  const { sides, units } = tick(before, [deployment]);
  const refusal = expect.objectContaining({
    code,
    message: expect.any(String),
    key: expect.any(String),
  });
  expect(sides[0]).toEqual({ ...before.sides[0], refusal });
  expect(units).toHaveLength(1);
});

test.each([
  [
    0,
    [
      [1, 1],
      [20, 1],
      [5, 24],
    ],
    [
      [0, 1],
      [21, 1],
      [1, 0],
      [5, 25],
    ],
  ],
  [
    1,
    [
      [1, 50],
      [20, 50],
      [5, 27],
    ],
    [
      [0, 50],
      [21, 50],
      [1, 51],
      [5, 26],
    ],
  ],
])('the zone of seat %i ends where it should', (seat, inside, outside) => {
  const refusalAt = ([row, column]) => {
    const inputs = [[], []].with(seat, [at('5', row, column)]);
    return tick(battleWith(), ...inputs).sides[seat].refusal?.code;
  };
  expect(inside.map(refusalAt)).toEqual(Array(3).fill(undefined));
  expect(outside.map(refusalAt)).toEqual(Array(4).fill('ERR_OUT_OF_ZONE'));
});

test.each([
  [0, ['1', '2', '4', '5'], ['3', '6', '9', 'C']],
  [3, ['1', '2', 'C', '5'], ['4', '6', '9', '3']],
])('a played card swaps places with reserve card %i', (draw, hand, reserve) => {
  const { sides } = tick(battleWith(), [at('3', 10, 20)], [], draw);
  expect(sides[0]).toEqual({ mana: 3, hand, reserve, refusal: null });
});

test("player 1's commands come first, in order, and each sees the one before", () => {
  const first = [at('3', 10, 20), at('5', 10, 20), at('2', 11, 20)];
  const battle = tick(battleWith(), first, [at('1', 10, 30)]);
  expect(battle.afterCommands.deployed).toMatchObject([
    { id: 0, seat: 0, y: 10.5, x: 20.5, hp: 400, move: 10 },
    { id: 1, seat: 0, y: 11.5, x: 20.5, hp: 600, move: 10 },
    { id: 2, seat: 1, y: 10.5, x: 30.5, hp: 1500, move: 11 },
  ]);
  expect(manaOf(battle)).toEqual([0, 0]);
  expect(battle.sides[0].refusal).toBeNull();
});

test('a side with 100 units can deploy no more, but the other side can', () => {
  const crowd = Array.from({ length: 100 }, (_, n) => [
    0,
    '5',
    1 + (n % 20),
    12 + Math.floor(n / 20),
  ]);
  const { sides } = tick(battleWith(crowd), [at('5', 1, 1)], [at('5', 1, 50)]);
  expect(sides.map(({ refusal }) => refusal?.code)).toEqual(['ERR_FIELD_FULL', undefined]);
});
