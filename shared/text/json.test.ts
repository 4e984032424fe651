import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refused } from '../testing/results.ts';
import { parseJson } from './json.ts';

test.each([
  ['[\n1,\n]', "line 3: expected a value, at ']'"],
  ['[\r1\r2]', "line 3: expected a comma, at '2'"],
  ['{\r\n"a": tru\r\n}', 'line 2: expected a number, punctuation or text in double quotes'],
  ['{\n\n“a”: 1}', 'line 3: expected a number, punctuation or text in double quotes'],
  ['[\n// note\n1]', 'line 2: JSON has no comments'],
  ['{\n"a": [1\n\n', "line 2: expected ']', but the text ends"],
  ['[\n"a\n]', 'line 2: a closing quotation mark is missing'],
  ['[]\n[]', 'line 2: expected the end of the text'],
  [`\n${'['.repeat(100_000)}`, 'line 2: it is nested more than 200 deep'],
])('syntax error %# is reported with its line', (text, words) => {
  expect(parseJson(text)).toEqual(refused('ERR_BAD_REQUEST', `not valid JSON on ${words}`));
});

test('damaged JSON that is rejected gets a line number and an escaped message', () => {
  const fragments = fc.constantFrom(...'{}[],:"\\/*-+.0eux\n\t\v\0\x1b\u00a0\u2028\ufeff', '');
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), fc.nat(2), fragments, (value, place, cut, fragment) => {
      const whole = JSON.stringify([value], null, 1);
      expect(parseJson(whole)).toEqual({ ok: true, value: JSON.parse(whole) });
      const at = place % whole.length;
      const parsed = parseJson(`${whole.slice(0, at)}${fragment}${whole.slice(at + cut)}`);
      outcomes.add(parsed.ok);
      if (!parsed.ok)
        expect(parsed.error.message).toMatch(/^not valid JSON on line \d+: \P{Cc}+$/u);
    }),
    { numRuns: 3000 },
  );
  expect(outcomes.size).toBe(2);
});
