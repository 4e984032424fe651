import { expect, test } from 'vitest';
import { ITEMS } from '../items.ts';
import { army } from '../testing/armies.ts';
import { COURSE } from './course.ts';
import { hintsFor } from './hints.ts';

const hintsOf = (market, lines, items?) =>
  hintsFor({ market: market.split(' '), solution: army(...lines), items });

test('hints go from the size of the army to what its units carry', () => {
  expect(
    hintsOf('rock wand sword helmet axe cannon dagger', ['A sword helmet', 'B axe', 'C rock']),
  ).toEqual([
    { kind: 'units', count: 3 },
    { kind: 'unused', item: 'wand' },
    { kind: 'used', item: 'axe' },
    { kind: 'front', items: ['sword', 'helmet'] },
    { kind: 'rear', items: ['rock'] },
  ]);
});

test('a spare copy is not called unused, and a single item is named only once', () => {
  expect(hintsOf('sword sword', ['A sword'])).toEqual([
    { kind: 'units', count: 1 },
    { kind: 'front', items: ['sword'] },
  ]);
});

test('prices come from a custom item table', () => {
  const items = ITEMS.map((item) => (item.name === 'rock' ? { ...item, price: 99 } : item));
  expect(hintsOf('wand rock sword', ['A sword'], items)).toContainEqual({
    kind: 'unused',
    item: 'rock',
  });
});

test('every course puzzle has hints, and they leave a unit of a larger army unknown', () => {
  for (const puzzle of COURSE) {
    const hints = hintsFor(puzzle);
    expect(hints.length).toBeGreaterThanOrEqual(2);
    const described = hints.filter((hint) => 'items' in hint).length;
    expect(described).toBeLessThan(Math.max(2, puzzle.solution.units.length));
  }
});
