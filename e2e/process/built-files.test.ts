import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { unsupportedScript } from '../../client/compat/check/script.ts';
import { unsupportedStyles } from '../../client/compat/check/stylesheet.ts';
import { ROOT } from '../support/muster.ts';

const read = (path) => readFileSync(`${ROOT}dist/client/${path}`, 'utf8');

test.each([
  ['.js', unsupportedScript],
  ['.css', unsupportedStyles],
])('no built %s file needs more than the minimum browsers have', (ending, findUnsupported) => {
  const names = readdirSync(`${ROOT}dist/client/assets`).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  expect(
    names.flatMap((name) =>
      findUnsupported(read(`assets/${name}`)).map((use) => `${name}: ${use}`),
    ),
  ).toEqual([]);
});

test('the script that tells a browser that it is too old is ES5', () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(read('index.html'));
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});
