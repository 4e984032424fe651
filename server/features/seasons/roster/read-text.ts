import Papa from 'papaparse';
import { message } from '../../../../shared/text/message.ts';
import { findHeader, HEADER_LINES } from './header.ts';
import { lineOf, MAX_LINES, tooManyRows, unreadable, type Line, type RosterRow } from './lines.ts';
import { readLines } from './read-lines.ts';

/** The comma is last, since it is the likeliest to be part of a name. */
const SEPARATORS = ['\t', ';', '|', '、', '，', ','];
const PUNCTUATION = ['|', '、', '，', ','];
/** For a list of one column. No text has it. */
const NO_SEPARATOR = '\0';
/** Excel's way to name the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[\t;, ]*$/im;
/** Empty ones included. */
const MAX_RAW_LINES = 10 * MAX_LINES;
const MAX_LINE_LENGTH = 16_000;
/** The separator is chosen from so many characters. */
const SAMPLE_LENGTH = 2 * MAX_LINE_LENGTH;
const HAS_CONTENT = /[^\t;, ]/;
const PADDED_QUOTES = /^ +"(.*)" *$/;

interface Split {
  separator: string;
  lines: Line[];
  /** Where a quotation mark is out of place, which makes the rest unreliable. */
  brokenRow?: number;
}

/** Stops after `limit` lines. */
function split(text: string, separator: string, limit: number): Split {
  const result: Split = { separator, lines: [] };
  let row = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const line = lineOf(row, data, (cell) => cell.replace(PADDED_QUOTES, '$1'));
      if (line) result.lines.push(line);
      if (errors.length > 0) result.brokenRow ??= row;
      if (result.lines.length >= limit) parser.abort();
      row += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return result;
}

/**
 * The one that gives a header, or else the first that splits a line. Papa Parse's own guess
 * counts cells, so a title or names such as "Novak, Jan" mislead it.
 */
function chooseSeparator(text: string): string {
  const present = SEPARATORS.filter((separator) => text.includes(separator));
  const samples = [NO_SEPARATOR, ...present].map((separator) => {
    const { lines, brokenRow } = split(text.slice(0, SAMPLE_LENGTH), separator, HEADER_LINES);
    const header = findHeader(lines);
    const isWhole = header && header.row !== brokenRow;
    return { separator, known: isWhole ? header.known : 0, width: header?.cells.length ?? 0 };
  });
  const [best] = samples.sort((a, b) => b.known - a.known || b.width - a.width);
  if (best?.known && best.width > 1) return best.separator;
  // Under a single heading, a comma is part of the name.
  const possible = best?.known ? present.filter((each) => !PUNCTUATION.includes(each)) : present;
  return possible[0] ?? NO_SEPARATOR;
}

/** A separator inside a name would move the rest of its row into the wrong columns. */
function refuseExtraCells({ lines, separator }: Split): void {
  const header = findHeader(lines);
  if (!header) return;
  const { row, cells } = header;
  const wide = lines.find((line) => line.row > row && line.cells.slice(cells.length).some(Boolean));
  if (!wide) return;
  const rows = { row: wide.row, headerRow: row };
  throw unreadable(
    separator === '\t'
      ? message(
          'roster.extraCellsTab',
          'row {row} has more cells than row {headerRow} has headings; add the missing heading, or put double quotes around a name that holds a tab',
          rows,
        )
      : message(
          'roster.extraCells',
          'row {row} has more cells than row {headerRow} has headings; add the missing heading, or put double quotes around a name that holds {separator}',
          { ...rows, separator: `'${separator}'` },
        ),
  );
}

/** Spreadsheets save formatted rows that are empty, sometimes many thousands. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && '\r\n\t;, '.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Reads CSV with any common separator, or a pasted list. */
export function readText(fileText: string): RosterRow[] {
  const rawLines = withoutEmptyEnd(fileText).split(/\r\n?|[\n\u2028]/, MAX_RAW_LINES + 1);
  if (rawLines.length > MAX_RAW_LINES) throw tooManyRows();
  const long = rawLines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0)
    throw unreadable(
      message('roster.rowTooLong', 'row {row} is far too long; put one person in each row', {
        row: long + 1,
      }),
    );
  const stated = SEPARATOR_LINE.exec(rawLines[0] ?? '')?.[1];
  if (stated) rawLines[0] = '';
  const text = rawLines.map((line) => (HAS_CONTENT.test(line) ? line : '')).join('\n');

  const table = split(text, stated ?? chooseSeparator(text), MAX_LINES + 1);
  if (table.lines.length > MAX_LINES) throw tooManyRows();
  if (table.brokenRow) {
    throw unreadable(
      message(
        'roster.unclosedQuote',
        'row {row} has a cell that starts with a double quote but does not end with one; remove the quote, or put quotes around the whole cell',
        { row: table.brokenRow },
      ),
    );
  }
  refuseExtraCells(table);
  const { lines, separator } = table;
  if (separator === '\t') return readLines(lines);
  // The last line has lost its empty cells.
  const isRegular =
    !text.includes(`${separator} `) && lines.slice(0, -1).every(({ cells }) => cells.length > 1);
  return readLines(lines, { character: separator, isRegular });
}
