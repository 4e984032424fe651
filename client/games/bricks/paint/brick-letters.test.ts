import { expect, test, vi } from 'vitest';
import { brickLettersOf } from './brick-letters.ts';

test.each([
  ['Al Bo', ['A', 'l', 'B', 'o']],
  ['Ne\u0301👩‍🚀', ['N', 'e\u0301', '👩‍🚀', 'N']],
  ['דנה', ['ד', 'ה', 'נ', 'ד']],
  ['🇨🇿👍🏽한', ['🇨🇿', '👍🏽', '한', '🇨🇿']],
  ['', ['', '', '', '']],
])('the first bricks of %j', (name, letters) => {
  // Firefox has no `Intl.Segmenter` before version 125.
  vi.spyOn(Intl, 'Segmenter', 'get').mockReturnValue(undefined);
  const letterOn = brickLettersOf(name);
  expect([0, 1, 2, 3].map((column) => letterOn({ row: 0, column }))).toEqual(letters);
});
