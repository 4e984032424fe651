import { expect, test } from 'vitest';
import { pairsOf } from './league-table.ts';

test('each pair meets once, and everyone gets both seats equally often', () => {
  const pairs = pairsOf([...'abcde']);
  expect(new Set(pairs.map((pair) => pair.toSorted().join(''))).size).toBe(10);
  expect(pairs.map(([first]) => first).sort()).toEqual([...'aabbccddee']);
});
