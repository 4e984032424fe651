import { at } from '../../engine/at.ts';
import { checkUnit, type Unit } from './army.ts';
import { findItem, itemKey, itemsByKey } from './items.ts';
import { MAX_ITEMS, type Rules } from './rules.ts';

/** A non-empty line of army text, with its line number. */
export type Line = { number: number; text: string } & (
  | { kind: 'count'; count: number }
  | { kind: 'comment'; mistypedUnit?: Unit }
  | { kind: 'words'; unit: Unit }
);

/** Patterns for spreadsheet cells, quoted or not. The last one splits at both separators. */
const CELL_PATTERNS = [';', ',', ',;'].map(
  (separators) => new RegExp(`"((?:[^"]|"")*)"(?![^${separators}\\s])|[^${separators}\\s]+`, 'g'),
);

/** What a spreadsheet or a chat puts around the text: a `sep=` line, a code fence. */
const WRAPPING = /^(sep=[,;]?|```\w*)$/;

const toUnit = ([name = '', ...items]: string[]): Unit => ({ name, items });

const cellsOf = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([cell, quoted]) =>
    quoted === undefined ? cell : quoted.replaceAll('""', '"').trim(),
  ).filter((cell) => cell !== '');

/** Whether every word after the name is an item, though perhaps too many or too large. */
const listsOnlyItems = ({ items }: Unit, rules: Rules): boolean =>
  items.length > 0 && items.every((word) => findItem(rules.items, word));

/** Equal, or apart by one letter added, dropped or changed, or by two neighbours swapped. */
export function isWithinOneTypo(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same += 1;
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}

/** How many of the first words after the name are items, give or take a typo. */
export function countItemLike({ items }: Unit, rules: Rules): number {
  const known = [...itemsByKey(rules.items).keys()];
  const words = items.slice(0, MAX_ITEMS + 1).map(itemKey);
  return words.filter((word) => known.some((key) => isWithinOneTypo(word, key))).length;
}

export const looksLikeUnit = (unit: Unit, rules: Rules): boolean =>
  unit.items.length > 0 &&
  countItemLike(unit, rules) === Math.min(unit.items.length, MAX_ITEMS + 1);

/** Of the ways to split a line, the one that its author most likely meant. */
function likeliestUnit(readings: Unit[], rules: Rules): Unit {
  const scores = readings.map((unit) =>
    listsOnlyItems(unit, rules)
      ? Infinity
      : 2 * countItemLike(unit, rules) + Math.min(1, unit.items.length),
  );
  return at(readings, scores.indexOf(Math.max(...scores)));
}

function readLine(text: string, number: number, rules: Rules): Line | null {
  const splitAtSpaces = toUnit(text.split(/\s+/));
  if (checkUnit(splitAtSpaces, rules).ok)
    return { number, text, kind: 'words', unit: splitAtSpaces };

  if (WRAPPING.test(text)) return { number, text, kind: 'comment' };

  const splits = CELL_PATTERNS.map((pattern) => cellsOf(text, pattern));
  const cells = splits.at(-1) ?? [];
  const first = cells[0]?.normalize('NFKC');
  if (first === undefined) return null;
  if (cells.length === 1 && /^[+-]?\d+(\.\d+)?$/.test(first)) {
    return { number, text, kind: 'count', count: Number(first) };
  }
  // An empty first cell before an item is a forgotten name, not a unit called "sword".
  if (/^[,;]/.test(text) && findItem(rules.items, first)) {
    return { number, text, kind: 'words', unit: { name: '', items: cells } };
  }
  const unit = /[,;"]/.test(text)
    ? likeliestUnit([splitAtSpaces, ...splits.map(toUnit)], rules)
    : splitAtSpaces;
  if (!first.startsWith('#')) return { number, text, kind: 'words', unit };
  if (unit.name === '#') return { number, text, kind: 'comment' };
  if (listsOnlyItems(unit, rules)) return { number, text, kind: 'words', unit };
  const isNumbered = /^#\d+$/.test(unit.name) && unit.items.length <= MAX_ITEMS;
  const mistypedUnit = isNumbered || looksLikeUnit(unit, rules) ? unit : undefined;
  return { number, text, kind: 'comment', mistypedUnit };
}

export function readLines(text: string, rules: Rules): Line[] {
  return text
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
    .flatMap((line, index) => readLine(line.trim(), index + 1, rules) ?? []);
}
