import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCardCode } from './card-code.ts';
import { findNames } from './find-names.ts';
import { keyOf, nextRows } from './request-rows.ts';

test.each([
  'k7mp-2xqa',
  ' K7MP2XQA\n',
  'k7mp – 2xqa',
  'ｋ７ｍｐ－２ｘｑａ',
  'http://192.168.1.7:3000/s/club/card#k7mp-2xqa',
  'My card: https://example.org/muster/s/club/card?from=chat#k7mp2xqa Thanks!',
])("a card's code is read from %j", (text) => {
  expect(readCardCode(text, 'club')).toEqual({ ok: true, value: 'k7mp-2xqa' });
});

test.each([
  ['', /8 letters and digits/],
  ['k7mp-2xq', /8 letters and digits/],
  ['http://10.0.0.2/s/other/card#k7mp-2xqa', /another season/],
  ['http://10.0.0.2/t/tonight', /not a member's card/],
])('%j is refused with its cause', (text, cause) => {
  expect(readCardCode(text, 'club').error.message).toMatch(cause);
});

test('a name is found without its case, its accents or the order of its words', () => {
  const members = ['Tomáš Novák', '李雷', 'Anna Nováková', 'Zoe'].map((name) => ({ name }));
  const found = (search) => findNames(members, search).map(({ name }) => name);
  expect(found('NOVAK')).toEqual(['Anna Nováková', 'Tomáš Novák']);
  expect(found(' novak tom')).toEqual(['Tomáš Novák']);
  expect(found('雷')).toEqual(['李雷']);
});

test('no row of requests moves, whoever asks or is answered', () => {
  const requests = fc.uniqueArray(
    fc.record({
      playerId: fc.constantFrom('a', 'b', 'c', 'd'),
      memberId: fc.constantFrom('x', 'y'),
      number: fc.constant(100),
    }),
    { selector: ({ playerId }) => playerId },
  );
  fc.assert(
    fc.property(fc.array(requests), (history) => {
      let shown = [];
      for (const waiting of history) {
        const rows = nextRows(shown, waiting);
        expect(rows.slice(0, shown.length).map(keyOf)).toEqual(shown.map(keyOf));
        const open = rows.filter(({ isWaiting }) => isWaiting);
        expect(open.map(keyOf).sort()).toEqual(waiting.map(keyOf).sort());
        shown = rows;
      }
    }),
    { seed: 19 },
  );
});
