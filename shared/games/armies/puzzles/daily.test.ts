import { beforeAll, describe, expect, test } from 'vitest';
import { carriedNames } from '../campaign/market.ts';
import { fight } from '../fight.ts';
import { ITEMS } from '../items.ts';
import { dailyPuzzle } from './daily.ts';
import { obviousArmies } from './obvious.ts';
import { judge } from './puzzle.ts';
import { everyArmy } from './testing/every-army.ts';
import { expectPlayable } from './testing/expect-puzzle.ts';

const dateIn2027 = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
const written = ({ units }) => units.map(({ items }) => items.join(' ')).join(', ');

function expectGoodDaily(puzzle) {
  const { id, enemy, market, par } = puzzle;
  expectPlayable(puzzle);
  expect(enemy.units.length, id).toBeGreaterThanOrEqual(3);
  expect(market.length, id).toBeGreaterThanOrEqual(7);

  const armies = everyArmy(market, par);
  const wins = armies.filter(({ army }) => fight(army, enemy).winner === 0);
  expect(wins.length, id).toBeLessThanOrEqual(3);
  expect(armies.length / wins.length, id).toBeGreaterThanOrEqual(50);
  for (const { army, cost } of wins) {
    expect(cost, id).toBe(par);
    expect(army.units.length, id).toBeGreaterThanOrEqual(2);
    expect(carriedNames(army).length, id).toBeGreaterThanOrEqual(3);
  }

  expect(
    obviousArmies(puzzle).map((army) => judge(army, puzzle).stars),
    id,
  ).not.toContain(3);
  // Spending freely is enough to keep a streak.
  const lavish = obviousArmies({ market, par: 24 });
  expect(
    lavish.some((army) => judge(army, puzzle).won),
    id,
  ).toBe(true);
}

describe('a year of daily puzzles', () => {
  let year;
  beforeAll(() => {
    year = Array.from({ length: 365 }, (_, day) => dailyPuzzle(dateIn2027(day)));
  }, 180_000);

  const distinct = (valueOf, puzzles = year) => new Set(puzzles.map(valueOf)).size;

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
    'in month %i, every par is true, and hard to reach',
    (month) => {
      const days = year.filter(({ id }) => Number(id.split('-')[2]) === month);
      expect(days.length).toBeGreaterThanOrEqual(28);
      days.forEach(expectGoodDaily);
    },
  );

  test('never repeats a puzzle', () => {
    expect(distinct(({ enemy, market }) => `${written(enemy)} ${market}`)).toBe(365);
  });

  test('never repeats a name within a month', () => {
    for (const day of year.keys()) {
      const month = year.slice(day, day + 31);
      expect(distinct(({ name }) => name, month)).toBe(month.length);
    }
  });

  test('varies the enemy, the par and the solution', () => {
    expect(distinct(({ enemy }) => enemy.units.length)).toBe(3);
    expect(distinct(({ par }) => par)).toBeGreaterThanOrEqual(15);
    expect(distinct(({ solution }) => written(solution))).toBeGreaterThanOrEqual(300);
    for (const { name } of ITEMS) {
      const days = year.filter(({ solution }) => carriedNames(solution).includes(name)).length;
      expect(days, name).toBeGreaterThanOrEqual(10);
      expect(days, name).toBeLessThan(365 / 2);
    }
  });
});

test('a leap day has a puzzle of its own', () => {
  const [before, leapDay, after] = ['2028-02-28', '2028-02-29', '2028-03-01'].map(dailyPuzzle);
  expectGoodDaily(leapDay);
  expect(leapDay.id).toBe('daily-2028-02-29');
  expect(leapDay.enemy).not.toEqual(before.enemy);
  expect(leapDay.enemy).not.toEqual(after.enemy);
});

test('a date gives the same puzzle on every server', () => {
  const pinned = ['2026-12-31', '2027-06-15', '2040-01-01'].map((date) => {
    const { name, enemy, market, par, solution } = dailyPuzzle(date);
    return [name, written(enemy), market.join(' '), par, written(solution)];
  });
  expect(pinned).toMatchInlineSnapshot(`
    [
      [
        "The empty village",
        "sword dagger, hammer, rock",
        "spear dagger rock shield gloves helmet crossbow",
        7,
        "spear shield, crossbow",
      ],
      [
        "A hill to hold",
        "sword shield, axe, rock",
        "fireball spear shield gloves cannon axe hammer",
        13,
        "shield gloves, axe, spear",
      ],
      [
        "Fog on the moor",
        "spear helmet, spear spear, crossbow",
        "sword dagger dagger gloves aura cannon hammer",
        15,
        "gloves, dagger, cannon",
      ],
    ]
  `);
});
