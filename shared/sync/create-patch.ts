// One result moves dozens of entrants and renumbers hundreds. JSON Patch spends a whole path on each
// of those values, so here a list's edits are grouped by field, and a rank follows from the order.
import { at } from '../engine/at.ts';
import type { ListPatch, Patch } from '../protocol/changes.ts';
import { applyListPatch, NEW_ROWS, type Fields } from './apply-patch.ts';

type Column = NonNullable<ListPatch['set']>[number];

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isList = (value: unknown): value is Fields[] => Array.isArray(value) && value.every(isObject);

/** Not what a field named `constructor` would inherit. */
const own = (object: Fields, key: string): unknown =>
  Object.hasOwn(object, key) ? object[key] : undefined;

const keysOfBoth = (a: Fields, b: Fields): string[] => [
  ...Object.keys(b),
  ...Object.keys(a).filter((key) => !Object.hasOwn(b, key)),
];

/** As JSON, where an undefined field is the same as none. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, index) => isEqual(each, b[index]));
  return (
    isObject(a) && isObject(b) && keysOfBoth(a, b).every((key) => isEqual(own(a, key), own(b, key)))
  );
}

/** Reports each value that differs, as undefined if it is gone. An array is one value. */
function compare(
  old: unknown,
  next: unknown,
  path: string[],
  report: (path: string[], value: unknown) => void,
): void {
  if (isEqual(old, next)) return;
  if (!isObject(old) || !isObject(next)) report(path, next);
  else
    for (const key of keysOfBoth(old, next))
      compare(own(old, key), own(next, key), [...path, key], report);
}

/** Finds a row again after it has moved. A wrong match only makes the patch longer. */
const identityOf = (row: Fields): unknown => row.id ?? row.playerId ?? JSON.stringify(row);

/** Joins neighbouring indexes into pairs of a start and a count. */
function toRuns(sources: number[]): number[] {
  const runs: [start: number, count: number][] = [];
  for (const source of sources) {
    const run = runs.at(-1);
    if (run && source === (run[0] === NEW_ROWS ? NEW_ROWS : run[0] + run[1])) run[1] += 1;
    else runs.push([source, 1]);
  }
  return runs.flat();
}

function reorder(old: Fields[], next: Fields[]): ListPatch {
  const indexes = new Map(old.map((row, index) => [identityOf(row), index]));
  const sources = next.map((row) => indexes.get(identityOf(row)) ?? NEW_ROWS);
  if (old.length === next.length && sources.every((source, index) => source === index)) return {};
  const template = next[sources.indexOf(NEW_ROWS)];
  const position = Object.keys(next[0] ?? {}).find((key) =>
    next.every((row, index) => row[key] === index + 1),
  );
  return { order: toRuns(sources), ...(template && { template }), ...(position && { position }) };
}

function createListPatch(old: Fields[], next: Fields[]): ListPatch {
  const patch = reorder(old, next);
  const columns = new Map<string, Column>();
  applyListPatch(old, patch).forEach((row, index) =>
    compare(row, at(next, index), [], (path, value) => {
      const key = JSON.stringify([path, value === undefined]);
      const column = columns.get(key) ?? [path, [], []];
      columns.set(key, column);
      column[1].push(index);
      if (value !== undefined) column[2].push(value);
    }),
  );
  return columns.size > 0 ? { ...patch, set: [...columns.values()] } : patch;
}

/** What `applyPatch` needs to turn one JSON object into another, or null if they are equal. */
export function createPatch(old: Fields, next: Fields): Patch | null {
  const patch: Patch = {};
  for (const key of keysOfBoth(old, next)) {
    const [before, after] = [own(old, key), own(next, key)];
    if (isEqual(before, after)) continue;
    if (isList(before) && isList(after)) (patch.lists ??= {})[key] = createListPatch(before, after);
    else
      compare(before, after, [key], (path, value) =>
        value === undefined
          ? (patch.unset ??= []).push(path)
          : (patch.set ??= []).push([path, value]),
      );
  }
  return Object.keys(patch).length > 0 ? patch : null;
}
