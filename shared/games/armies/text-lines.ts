import { checkUnit, likelyItem, type Unit } from './army.ts';
import { findItem } from './items.ts';
import type { Rules } from './rules.ts';

/** A line of army text that says something, with its number in the file. */
export type Line = { number: number; text: string } & (
  { kind: 'count'; count: number } | { kind: 'comment' } | { kind: 'words'; unit: Unit }
);

/** A spreadsheet's cells: quoted, or running to the next separator. The widest split comes last. */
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
export const listsOnlyItems = ({ items }: Unit, rules: Rules): boolean =>
  items.length > 0 && items.every((word) => findItem(rules.items, word));

/** Of the ways to split a line, the one that its author most likely meant. */
function likeliestUnit(readings: Unit[], rules: Rules): Unit {
  const score = (unit: Unit): number => {
    if (listsOnlyItems(unit, rules)) return Infinity;
    const itemLike = unit.items.slice(0, 4).filter((word) => likelyItem(word, rules)).length;
    return 2 * itemLike + Math.min(1, unit.items.length);
  };
  return readings.reduce((best, unit) => (score(unit) > score(best) ? unit : best));
}

function readLine(text: string, number: number, rules: Rules): Line | null {
  const asItStands = toUnit(text.split(/\s+/));
  if (checkUnit(asItStands, rules).ok) return { number, text, kind: 'words', unit: asItStands };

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
  const unit = likeliestUnit([asItStands, ...splits.map(toUnit)], rules);
  const isUnitWithHash = unit.name !== '#' && listsOnlyItems(unit, rules);
  return first.startsWith('#') && !isUnitWithHash
    ? { number, text, kind: 'comment' }
    : { number, text, kind: 'words', unit };
}

export function readLines(text: string, rules: Rules): Line[] {
  return text
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
    .flatMap((line, index) => readLine(line.trim(), index + 1, rules) ?? []);
}
