import { quote } from '../../../../shared/text/quote.ts';
import { headingOf, looksLikeTitle, type Heading } from './headings.ts';
import { filledCells, unreadable, type Line, type RosterRow } from './lines.ts';

/** A header is looked for in so many lines, since titles may come first. */
export const HEADER_LINES = 12;

export interface Header extends Line {
  headings: (Heading | undefined)[];
  /** How many of its cells are known headings. */
  known: number;
}

const NAME_HEADINGS: Heading[] = ['fullName', 'name', 'givenName', 'familyName'];

const hasNameHeading = ({ headings }: Header): boolean =>
  NAME_HEADINGS.some((heading) => headings.includes(heading));

/** A word such as "Player" heads a column only under titles, and if it is not a value too. */
function isPersonHeader(header: Header, lines: Line[]): boolean {
  const column = header.headings.indexOf('person');
  if (column < 0) return false;
  if (header.known > 1) return true;
  const above = lines.filter(({ row }) => row < header.row);
  const below = lines.filter(({ row }) => row > header.row);
  const isAlone = filledCells(header).length === 1;
  return (
    above.every((line) => looksLikeTitle(filledCells(line).join(' '))) &&
    below.every(({ cells }) => cells[column] !== header.cells[column]) &&
    (isAlone ? below.every((line) => filledCells(line).length === 1) : column === 0)
  );
}

export function findHeader(lines: Line[]): Header | undefined {
  const candidates = lines.slice(0, HEADER_LINES).map((line): Header => {
    const headings = line.cells.map(headingOf);
    return { ...line, headings, known: headings.filter(Boolean).length };
  });
  return (
    candidates.find(
      (line) => line.known > 1 && (hasNameHeading(line) || isPersonHeader(line, lines)),
    ) ??
    candidates.find(hasNameHeading) ??
    candidates.find((line) => isPersonHeader(line, lines))
  );
}

const CHINESE = /^\p{sc=Han}+$/u;

function joinName(given: string, family: string): string {
  if (CHINESE.test(given) && CHINESE.test(family)) return family + given;
  return `${given} ${family}`.trim();
}

const hasWords = (text: string, words: string): boolean =>
  text !== words && ` ${text} `.includes(` ${words} `);

type CellReader = (line: Line) => string;

function columnOf({ row, cells, headings }: Header, heading: Heading): CellReader | undefined {
  const column = headings.indexOf(heading);
  if (column < 0) return undefined;
  const other = headings.lastIndexOf(heading);
  if (other !== column) {
    throw unreadable(
      `row ${row} has the headings ${quote(cells[column] ?? '')} and ${quote(cells[other] ?? '')}, so it is not clear which column to read; rename or remove one`,
    );
  }
  return (line) => line.cells[column] ?? '';
}

function nameReader(header: Header): CellReader {
  const fullName = columnOf(header, 'fullName');
  if (fullName) return fullName;
  const name = columnOf(header, 'name');
  const given = columnOf(header, 'givenName');
  const family = columnOf(header, 'familyName');
  if (given && family) return (line) => joinName(given(line), family(line)) || (name?.(line) ?? '');
  const part = given ?? family;
  if (!name) {
    const only = columnOf(header, 'person') ?? given;
    if (only) return only;
    throw unreadable(
      `row ${header.row} has a heading for last names, but none for first names; head that column 'First name', or the only column of names 'Name'`,
    );
  }
  if (!part) return name;
  return (line) => {
    // "Name" may hold the whole name although "Surname" is beside it, for sorting.
    if (hasWords(name(line), part(line))) return name(line);
    return given ? joinName(given(line), name(line)) : joinName(name(line), part(line));
  };
}

/** Reads the lines below a header. Those above it are titles. */
export function readColumns(header: Header, lines: Line[]): RosterRow[] {
  const name = nameReader(header);
  const team = columnOf(header, 'team');
  const memberId = columnOf(header, 'memberId');
  const headerText = filledCells(header).join();
  return lines
    .filter((line) => line.row > header.row && filledCells(line).join() !== headerText)
    .filter((line) => name(line) || /\p{L}/u.test(line.cells.join('')))
    .map((line) => ({
      row: line.row,
      name: name(line),
      team: team?.(line) || null,
      memberId: memberId?.(line) || null,
    }));
}
