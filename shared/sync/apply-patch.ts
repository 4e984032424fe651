import type { ListPatch, Patch } from '../protocol/changes.ts';

export type Fields = Record<string, unknown>;

/** The start, in a list's `order`, of rows that are new. */
export const NEW_ROWS = -1;

/** Copies only the objects along the path. An undefined value removes the field. */
function withValue(object: unknown, [key = '', ...rest]: string[], value: unknown): Fields {
  const { [key]: old, ...others } = object as Fields;
  const next = rest.length > 0 ? withValue(old, rest, value) : value;
  return next === undefined ? others : { ...(object as Fields), [key]: next };
}

export function applyListPatch(old: Fields[], patch: ListPatch): Fields[] {
  const { order = [0, old.length], template = {}, position, set = [] } = patch;
  const rows: Fields[] = [];
  for (let index = 0; index < order.length; index += 2) {
    const [start = 0, count = 0] = order.slice(index, index + 2);
    for (let offset = 0; offset < count; offset++) {
      const row = (start === NEW_ROWS ? template : old[start + offset]) ?? {};
      const place = rows.length + 1;
      rows.push(position && row[position] !== place ? { ...row, [position]: place } : row);
    }
  }
  for (const [path, indexes, values] of set)
    indexes.forEach((row, index) => (rows[row] = withValue(rows[row], path, values[index])));
  return rows;
}

/** Returns the next version, which shares with the old one every object that has not changed. */
export function applyPatch<Value extends Fields>(old: Value, patch: Patch): Value {
  const { set = [], unset = [], lists = {} } = patch;
  let next: Fields = old;
  for (const [path, value] of set) next = withValue(next, path, value);
  for (const path of unset) next = withValue(next, path, undefined);
  for (const [key, list] of Object.entries(lists))
    next = withValue(next, [key], applyListPatch(old[key] as Fields[], list));
  return next as Value;
}
