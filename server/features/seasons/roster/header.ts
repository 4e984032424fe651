import { headingOf, looksLikeTitle, type Heading } from './headings.ts';
import { filledCells, hasLetter, type Line } from './lines.ts';

/** A header is looked for in so many lines, since titles may come first. */
export const HEADER_LINES = 12;

export interface Header extends Line {
  headings: (Heading | undefined)[];
  /** How many of its cells are known headings. */
  known: number;
}

export const NAME_HEADINGS: Heading[] = ['fullName', 'name', 'givenName', 'familyName'];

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

/** "First" and "Last" may also head a count of places, or dates. */
function holdsNumbers(lines: Line[], header: Line, column: number): boolean {
  const below = lines.filter(({ row }) => row > header.row).map(({ cells }) => cells[column] ?? '');
  return below.some(Boolean) && !below.some(hasLetter);
}

export function findHeader(lines: Line[]): Header | undefined {
  const candidates = lines.slice(0, HEADER_LINES).map((line): Header => {
    const headings = line.cells.map((cell, column) => {
      const heading = headingOf(cell);
      const isPart = heading === 'givenName' || heading === 'familyName';
      return isPart && holdsNumbers(lines, line, column) ? undefined : heading;
    });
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
