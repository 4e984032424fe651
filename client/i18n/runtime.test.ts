import { plural, t } from '@lingui/core/macro';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ordinal } from './format.ts';
import { Trans } from './runtime.tsx';

const names = fc
  .array(fc.constantFrom('\\', 'u202e', 'x41', 'x5c', '<0>', '</0>', '<b/>', '{name}', '#', "'"))
  .map((parts) => parts.join(''));

test('a name stays as it was typed, in a string', () => {
  fc.assert(
    fc.property(names, (name) => {
      expect(t`${name} wins.`).toBe(`${name} wins.`);
      expect(plural(2, { other: `${name} has # wins.` })).toBe(`${name} has 2 wins.`);
    }),
  );
});

test('a name stays as it was typed, among elements', () => {
  fc.assert(
    fc.property(names, (name) => {
      const components = { 0: createElement('b') };
      const props = { id: 'won', message: '<0>{name} won</0>', values: { name }, components };
      expect(renderToStaticMarkup(createElement(Trans, props))).toBe(
        renderToStaticMarkup(createElement('b', null, `${name} won`)),
      );
    }),
  );
});

test('English ordinals', () => {
  expect([1, 2, 3, 4, 11, 22].map(ordinal)).toEqual(['1st', '2nd', '3rd', '4th', '11th', '22nd']);
});
