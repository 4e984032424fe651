import { describe, expect, test } from 'vitest';
import { CLASSIC, STANDARD } from './rules.ts';
import { after, battleWith, tick, timeline, withCard, withoutTowers } from './testing/battles.ts';
import { waypointOf } from './walk.ts';

function waypoint(rules, seat, [row, column, x = column + 0.5], fallen) {
  const battle = withoutTowers(battleWith([[seat, '1', row, column, { x }]], rules), ...fallen);
  return Object.values(waypointOf(battle.units[0], battle, 1));
}

describe('with a jitter of 1', () => {
  test.each([
    [0, [6, 6], [], [2, 12]],
    [0, [2, 9], [], [2, 12]],
    [0, [2, 10], [], [7, 25]],
    [0, [7, 6], [], [7, 25]],
    [0, [6, 6], [1], [7, 25]],
    [0, [10, 20], [], [7, 25]],
    [0, [5, 24, 25], [], [6, 41]],
    [0, [5, 30], [4], [11, 45]],
    [0, [15, 6], [], [20, 12]],
    [0, [14, 6], [], [16, 25]],
    [0, [15, 6], [3], [16, 25]],
    [0, [11, 20], [], [16, 25]],
    [0, [15, 30], [4], [17, 41]],
    [0, [15, 30], [6], [12, 45]],
    [1, [2, 42], [], [2, 39]],
    [1, [2, 41], [], [7, 26]],
    [1, [6, 45], [4], [7, 26]],
    [1, [5, 26], [], [7, 26]],
    [1, [5, 26, 26], [], [6, 10]],
    [1, [5, 20], [1], [11, 6]],
    [1, [15, 45], [], [20, 39]],
    [1, [15, 45], [6], [16, 26]],
    [1, [15, 20], [], [17, 10]],
    [1, [15, 20], [3], [12, 6]],
  ])('seat %i at %j, without towers %j, heads for %j', (seat, place, fallen, expected) => {
    expect(waypoint(STANDARD, seat, place, fallen)).toEqual(expected);
  });

  test.each([
    [0, [6, 6], [7, 25]],
    [0, [15, 6], [16, 25]],
    [1, [6, 45], [7, 26]],
    [1, [15, 45], [16, 26]],
    [0, [5, 30], [6, 41]],
  ])('under classic rules seat %i at %j heads for %j', (seat, place, expected) => {
    expect(waypoint(CLASSIC, seat, place, [])).toEqual(expected);
  });
});

test.each([
  [-1, 5.46, 20.86],
  [0, 5.54, 20.86],
  [1, 5.6, 20.8],
])('with jitter %i, the parts of a step add up to the speed', (jitter, y, x) => {
  const [unit] = tick(battleWith([[0, '1', 5, 20]]), [], [], jitter).units;
  expect(unit).toMatchObject({ y: expect.closeTo(y, 9), x: expect.closeTo(x, 9) });
});

test('the classic bridge waypoint has no jitter', () => {
  const steps = [-1, 0, 1].map((jitter) =>
    tick(battleWith([[0, '3', 5, 20]], CLASSIC), [], [], jitter),
  );
  for (const { units } of steps) expect(units[0].y).toBeCloseTo(5.6, 9);
});

test('entering a cell costs a tick', () => {
  const ticks = timeline(battleWith([[0, '1', 6, 15, { y: 6 }]]), 4);
  expect(ticks.map(({ units: [{ column, x }] }) => `${column} ${x.toFixed(1)}`)).toEqual([
    '15 15.9',
    '15 16.3',
    '16 16.3',
    '16 16.7',
  ]);
});

test('the row moves before the column', () => {
  const battle = battleWith([
    [0, '1', 4, 15, { y: 5.1, x: 16.1 }],
    [0, '1', 5, 16],
  ]);
  expect(tick(battle).units[0]).toMatchObject({ row: 5, column: 15, y: 5.1, x: 16.1 });
});

test('a unit queues behind one that stands, and goes on when that is gone', () => {
  const rules = withCard(STANDARD, '4', { speed: 0 });
  const jammed = after(
    battleWith(
      [
        [0, '1', 6, 15, { y: 6 }],
        [0, '4', 6, 16],
      ],
      rules,
    ),
    30,
  );
  expect(jammed.units[0]).toMatchObject({ column: 15, x: expect.closeTo(16.3) });
  expect(tick({ ...jammed, units: jammed.units.slice(0, 1) }).units[0].column).toBe(16);
});

test('a unit that meets the river follows the bank to the bridge', () => {
  const path = timeline(battleWith([[0, '1', 10, 23]]), 25).map(({ units }) => units[0]);
  expect(path.find(({ column }) => column === 24).row).toBe(7);
});

test.each([
  [0, 5, 20, 1],
  [1, 5, 30, 0],
  [0, 10, 23, 2],
  [0, 1, 23, 3],
])('seat %i at (%i, %i) shows animation %i', (seat, row, column, move) => {
  expect(tick(battleWith([[seat, '1', row, column]])).units[0].move).toBe(move);
});

test('a unit exactly on its waypoint stays there', () => {
  const battle = battleWith([[0, '9', 5, 41, { y: 5, x: 41 }]]);
  expect(tick(battle).units[0]).toMatchObject({ y: 5, x: 41 });
});
