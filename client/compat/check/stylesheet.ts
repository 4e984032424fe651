import type { Identifier } from '@mdn/browser-compat-data/types';
import { AtRule, parse, type Declaration, type Node } from 'postcss';
import parseValue from 'postcss-value-parser';
import { browsersWithout, css } from './support.ts';

/** The build, or a polyfill, adds a fallback for each. */
const POLYFILLED = [
  /^(@container|container|container-type)$/,
  /^(translate|rotate|scale)$/,
  /^:(focus-visible|backdrop)$/,
  /^(align|justify|place)-\w+: (start|end)$/,
  /^overflow-wrap: anywhere$/,
];

/** A browser that ignores these loses only polish or speed. */
const OPTIONAL = [
  /^:?-(webkit|moz)-/,
  /^(contain|contain-intrinsic-.*|content-visibility)$/,
  /^(accent-color|cursor|resize|text-wrap|font-family)$/,
  // Arena aims a lunge with these. Without them the fighter strikes from where it stands.
  /^(sin|cos)\(\)$/,
  /^(overscroll-behavior.*|scrollbar-.*|scroll-behavior)$/,
];

const isAmong = (patterns: RegExp[], name: string): boolean =>
  patterns.some((pattern) => pattern.test(name));

const OLD_UNITS = /^(|%|px|r?em|ch|ex|v[wh]|vmin|vmax|fr|deg|rad|turn|m?s|pt|[cm]m|in|dppx|x)$/;

/** MDN groups functions by the type of their result. */
function findType(name: string, group: Identifier | undefined, depth = 2): Identifier | undefined {
  if (!group || depth === 0) return group?.[name];
  return (
    group[name] ??
    Object.keys(group)
      .filter((key) => key !== '__compat')
      .map((key) => findType(name, group[key], depth - 1))
      .find(Boolean)
  );
}

const isLacking = (feature: Identifier | undefined, prefixes?: string[]): boolean =>
  browsersWithout(feature, prefixes).length > 0;

function inDeclaration({ prop, value, parent }: Declaration): string[] {
  if (isAmong(OPTIONAL, prop)) return [];
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    parent?.some((other) => other.type === 'decl' && other.prop === prefix + prop),
  );
  const property = css.properties?.[prop];
  const found = isLacking(property, prefixes) ? [prop] : [];
  parseValue(value).walk(({ type, value: word }) => {
    const length = type === 'word' && parseValue.unit(word);
    if (length && !OLD_UNITS.test(length.unit)) found.push(`the unit ${length.unit}`);
    if (type === 'function' && isLacking(findType(word, css.types))) found.push(`${word}()`);
    // MDN does not say which keywords a prefixed property takes.
    if (
      type === 'word' &&
      found[0] !== prop &&
      prefixes.length === 0 &&
      isLacking(property?.[word])
    )
      found.push(`${prop}: ${word}`);
    return word !== 'url';
  });
  return found;
}

const isGuarded = ({ parent }: Node): boolean =>
  parent !== undefined &&
  ((parent instanceof AtRule && parent.name === 'supports' && !parent.params.startsWith('not')) ||
    isGuarded(parent));

/** What a built stylesheet uses that a minimum browser lacks and no fallback covers. */
export function unsupportedStyles(text: string): string[] {
  const found: string[] = [];
  parse(text).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'decl') found.push(...inDeclaration(node));
    if (node.type === 'atrule') {
      if (isLacking(css['at-rules']?.[node.name])) found.push(`@${node.name}`);
      if (node.name === 'media' && /[<>]/.test(node.params)) found.push('a range in @media');
    }
    if (node.type === 'rule') {
      if (node.parent?.type === 'rule') found.push('nesting');
      for (const [pseudo, name = ''] of node.selector.matchAll(/:([a-z-]+)/g))
        if (isLacking(css.selectors?.[name])) found.push(pseudo);
    }
  });
  return [...new Set(found)].filter((name) => !isAmong([...POLYFILLED, ...OPTIONAL], name));
}
