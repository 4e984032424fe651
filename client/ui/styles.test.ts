import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const client = new URL('..', import.meta.url);
const stylesheets = readdirSync(client, { recursive: true })
  .filter((name) => name.endsWith('.css'))
  .map((name) => name.replaceAll('\\', '/'));
const read = (name) => readFileSync(new URL(name, client), 'utf8');

test('only the shared stylesheets are global', () => {
  const global = stylesheets.filter((name) => !name.endsWith('.module.css'));
  expect(global).toContain('ui/base.css');
  expect(global.filter((name) => !/^(ui|compat)\//.test(name))).toEqual([]);
});

test('media queries test sizes only through the named breakpoints', () => {
  const named = read('ui/breakpoints.css').match(/(?<=@custom-media )\S+/g);
  const features = stylesheets
    .flatMap((name) => read(name).match(/(?<=^ *@media )[^{]+/gm) ?? [])
    .flatMap((query) => query.match(/(?<=\()[^()]+/g) ?? []);
  const sizes = new Set(features.filter((feature) => /^--|width|height/.test(feature)));
  expect([...sizes].sort()).toEqual(named.sort());
});
