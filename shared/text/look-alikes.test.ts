import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksLikeOneOf } from './look-alikes.ts';

const lookAlike = (a, b) => [looksLikeOneOf([a])(b), looksLikeOneOf([b])(a)];

test.each([
  ['two spaces', 'Ann Lee', 'Ann  Lee'],
  ['a no-break space', 'Ann Lee', 'Ann\u00a0Lee'],
  ['a Hangul filler', 'Ann Lee', 'Ann\u3164Lee'],
  ['an empty Braille cell', 'Ann Lee', 'Ann Lee\u2800'],
  ['case', 'Ivo', 'IVO'],
  ['a zero-width space between spaces', 'Ann Lee', 'Ann \u200b Lee'],
  ['a soft hyphen and a byte-order mark', 'Ann Lee', 'A\u00adn\ufeffn Lee'],
  ['a combining accent', 'Ján', 'Ja\u0301n'],
  ['full-width letters', 'Ann', 'Ａｎｎ'],
  ['a Cyrillic a', 'Jana', 'J\u0430na'],
  ['a Cyrillic capital in another case', 'House bot', '\u041dOUSE BOT'],
  ['capital i for l', 'Bill', 'BiII'],
  ['a zero', 'House bot', 'House b0t'],
])('%s does not make a name distinct', (_, a, b) => {
  expect(lookAlike(a, b)).toEqual([true, true]);
});

test.each([
  ['Ján', 'Jan'],
  ['Łukasz', 'Lukasz'],
  ['Søren', 'Soren'],
  ['Ian', 'Lan'],
  ['Ali', 'All'],
  ['Ann Lee', 'Annlee'],
  ['Ann 1', 'Ann 2'],
  ['Иван', 'Ivan'],
  ['王明', '王朋'],
  ['🙂', '🙁'],
])('%s is not %s', (a, b) => {
  expect(lookAlike(a, b)).toEqual([false, false]);
});

test('any name looks like itself, however it is composed and padded', () => {
  const padding = fc.string({ unit: fc.constantFrom(' ', '\u2003', '\u200b', '\u2060') });
  const name = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(name, padding, padding, (text, before, after) => {
      expect(lookAlike(text, before + text.normalize('NFD') + after)).toEqual([true, true]);
    }),
  );
});
