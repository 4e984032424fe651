import type { Identifier } from '@mdn/browser-compat-data/types';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import { api, browsersWithout, javascript, POLYFILLED } from './support.ts';

/** The libraries that use these test for them first, or Muster never runs that code. */
const GUARDED = /captureStackTrace|canParse|rawJSON|WebTransport/i;

const membersOf = (feature: Identifier | undefined): [string, Identifier][] =>
  Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];

const isLacking = (feature: Identifier | undefined): boolean => browsersWithout(feature).length > 0;

/** Built files have no types, so a method counts as new only if no older built-in has its name. */
function newerMethodNames(): Set<string> {
  const all = (group: Identifier | undefined): [string, Identifier][] =>
    membersOf(group).flatMap(([name, owner]) => (name === 'Atomics' ? [] : membersOf(owner)));
  const names = new Set(
    all(javascript.builtins)
      .filter(([, method]) => isLacking(method))
      .map(([name]) => name),
  );
  for (const [name, method] of [...all(javascript.builtins), ...all(api)])
    if (!isLacking(method)) names.delete(name.replace('_static', ''));
  for (const path of POLYFILLED) names.delete(path.split('.').pop() ?? '');
  return names;
}

const NEWER_METHODS = newerMethodNames();

/** For a static member, as in `Object.groupBy` or `new Intl.Segmenter`. */
function isNewerStatic(owner: string, name: string): boolean {
  const feature = javascript.builtins?.[owner]?.[name] ?? api[owner]?.[`${name}_static`];
  return isLacking(feature) && !POLYFILLED.includes(`${owner}.${name}`);
}

/**
 * What a built script uses that a minimum browser lacks and no polyfill adds. The lint rule is more
 * exact about Muster's own source, but this sees the libraries too.
 */
export function unsupportedScript(code: string): string[] {
  const found = new Set<string>();
  const called = new Set<string>();
  const defined = new Set<string>();
  const noteLookbehind = (pattern: unknown): unknown =>
    /\(\?<[=!]/.test(String(pattern)) && found.add('lookbehind');
  // Of ES2022, Safari 15 lacks only static blocks and a working top-level await.
  const options = { ecmaVersion: 2022, sourceType: 'module' } as const;
  simple(parse(code, options), {
    StaticBlock: () => found.add('static block'),
    // The build turns a pattern that it cannot rewrite into a string for `RegExp`.
    Literal: ({ regex, value }) => noteLookbehind(regex?.pattern ?? value),
    TemplateLiteral: ({ quasis }) => noteLookbehind(quasis.map(({ value }) => value.raw)),
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== 'Identifier' || property.type !== 'Identifier') return;
      if (isNewerStatic(object.name, property.name)) found.add(`${object.name}.${property.name}`);
    },
    CallExpression({ callee }) {
      if (callee.type === 'MemberExpression' && !callee.computed && 'name' in callee.property)
        called.add(callee.property.name);
    },
    NewExpression({ callee }) {
      if (callee.type !== 'Identifier') return;
      if (isLacking(javascript.builtins?.[callee.name] ?? api[callee.name])) found.add(callee.name);
    },
    Property: ({ key }) => 'name' in key && defined.add(key.name),
    MethodDefinition: ({ key }) => 'name' in key && defined.add(key.name),
    // A method of an old-style class: `Matrix.prototype.toArray = …`.
    AssignmentExpression({ left }) {
      if (left.type !== 'MemberExpression' || left.object.type !== 'MemberExpression') return;
      const [holder, method] = [left.object.property, left.property];
      if ('name' in holder && holder.name === 'prototype' && 'name' in method)
        defined.add(method.name);
    },
  });
  for (const name of called)
    if (NEWER_METHODS.has(name) && !defined.has(name)) found.add(`.${name}()`);
  return [...found].filter((name) => !GUARDED.test(name));
}
