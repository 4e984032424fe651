import postcss from 'postcss';
import { expect, test } from 'vitest';
import { containerFallbacks } from './build/container-fallbacks.ts';
import { cssFallbacks } from './build/css-fallbacks.ts';
import { unsupportedScript } from './check/script.ts';
import { unsupportedStyles } from './check/stylesheet.ts';

const built = (css) =>
  postcss([containerFallbacks, cssFallbacks])
    .process(css)
    .css.replace(/\s*([{};])\s*/g, '$1');

test.each([
  ['a{height:calc(100svh - 2cqw)}', 'calc(calc(100 * var(--svh)) - calc(2 * var(--cqw)))'],
  ['a{scale:-1 1}', 'transform:var(--translate,) var(--rotate,) scale(-1, 1)'],
  ['a{transition:translate 1s}', '@supports not (scale: 1){a{transition:transform 1s}}'],
  ['a:focus-visible{color:red}', '@supports not selector(:focus-visible){a:focus{color:red}}'],
  ['a{overflow-wrap:anywhere}', '{a{word-break:break-word}}'],
  ['a{justify-content:end}', '{a{justify-content:flex-end}}'],
  ['a{flex-direction:row-reverse;justify-content:start}', '{a{justify-content:flex-end}}'],
  [
    '@container box (max-width: 3rem) or (orientation: portrait){a::after{color:red}}',
    'a:where([data-container~="box"]:is([data-container~="width<=3rem"],[data-container~="aspect-ratio<=1"]) *)::after',
  ],
])('the build gives %s a fallback', (css, fallback) => {
  expect(built(css)).toContain(fallback);
});

test('a container query that has no fallback fails the build', () => {
  expect(() => built('@container (1rem < width < 2rem){a{color:red}}')).toThrow(
    'no fallback for the container query (1rem < width < 2rem)',
  );
});

test.each([
  ['a:has(b){color:red}', [':has']],
  ['a{color:color-mix(in srgb,red,blue)}', ['color-mix()']],
  ['@media (width<=600px){a{color:red}}', ['a range in @media']],
  ['@layer base{a{color:red}}', ['@layer']],
  ['a{b{color:red}}', ['nesting']],
  ['a{height:1lvh;overflow:clip}', ['the unit lvh', 'overflow: clip']],
  ['a{grid-template-columns:subgrid}', ['grid-template-columns: subgrid']],
  ['a{backdrop-filter:blur(1px)}', ['backdrop-filter']],
  ['a{-webkit-backdrop-filter:blur(1px);backdrop-filter:blur(1px)}', []],
  ['@supports (overflow:clip){a{overflow:clip}}', []],
])('the check finds in %s: %j', (css, found) => {
  expect(unsupportedStyles(css)).toEqual(found);
});

test.each([
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['a.isSubsetOf(b)', '.isSubsetOf()'],
  ['new CompressionStream("gzip")', 'CompressionStream'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['/(?<=a)b/', 'lookbehind'],
  ['RegExp(`(?<!a)b`)', 'lookbehind'],
  ['class A { static {} }', 'static block'],
])('the check finds in %s: %s', (code, found) => {
  expect(unsupportedScript(code)).toContain(found);
});

test('the check passes what a polyfill supplies', () => {
  expect(unsupportedScript('a.toSorted(); Object.hasOwn(a, b)')).toEqual([]);
});

test('the check passes a library’s own method that has the name of a newer built-in', () => {
  expect(unsupportedScript('m.toArray()')).toEqual(['.toArray()']);
  expect(unsupportedScript('M.prototype.toArray = f; m.toArray()')).toEqual([]);
});
