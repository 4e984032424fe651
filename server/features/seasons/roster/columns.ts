import { message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { NAME_HEADINGS, type Header } from './header.ts';
import { headingOf, looksLikeTitle, type Heading } from './headings.ts';
import { filledCells, hasLetter, teamIn, unreadable, type Line, type RosterRow } from './lines.ts';

/** A cell that is empty, or part of a line drawn with characters. */
const BLANK = /^[-=_:]*$/;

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
      message(
        'roster.twoHeadings',
        'row {row} has the headings {heading} and {otherHeading}, so it is not clear which column to read; rename or remove one',
        { row, heading: quote(cells[column] ?? ''), otherHeading: quote(cells[other] ?? '') },
      ),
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
      message(
        'roster.noFirstNames',
        "row {row} has a heading for last names, but none for first names; head that column 'First name', or the only column of names 'Name'",
        { row: header.row },
      ),
    );
  }
  if (!part) return name;
  return (line) => {
    // "Name" may hold the whole name although "Surname" is beside it, for sorting.
    if (hasWords(name(line), part(line))) return name(line);
    return given ? joinName(given(line), name(line)) : joinName(name(line), part(line));
  };
}

/** A heading that is merged over two columns is saved above only the first. */
function refuseSplitNames({ row, cells, headings }: Header, body: Line[]): void {
  const column = headings.findIndex((heading) => heading === 'name' || heading === 'fullName');
  const isSplit =
    column >= 0 &&
    !cells[column + 1] &&
    !headings.some((heading) => heading === 'givenName' || heading === 'familyName') &&
    body.length > 0 &&
    body.every((line) => !line.cells[column]?.includes(' ') && hasLetter(line.cells[column + 1]));
  if (isSplit) {
    throw unreadable(
      message(
        'roster.missingHeading',
        "the column after {heading} has no heading in row {row}; give it one, such as 'Last name' or 'Team'",
        { heading: quote(cells[column] ?? ''), row },
      ),
    );
  }
}

/** As in a header of two rows, a second table, or a table that runs sideways. */
function refuseHeadingsAsNames(header: Header, rows: RosterRow[]): void {
  const found = rows.find(({ name, memberId }) => {
    const heading = headingOf(name);
    return !memberId && heading && [...NAME_HEADINGS, 'team'].includes(heading);
  });
  if (found) {
    throw unreadable(
      message(
        'roster.headingAsName',
        'row {row} has the heading {heading} where a name should be; keep only one row of headings, which is now row {headerRow}, with one person in each row below it',
        { row: found.row, heading: quote(found.name), headerRow: header.row },
      ),
    );
  }
}

/** In a plain list, a name such as "Meno" would otherwise make titles of all the names above it. */
function refuseNamesAbove(header: Header, lines: Line[]): void {
  const above = lines.filter(({ row }) => row === header.row - 1 || row === header.row - 2);
  const isUntitled = (line: Line): boolean => !looksLikeTitle(filledCells(line).join(' '));
  if (filledCells(header).length === 1 && above.length === 2 && above.every(isUntitled)) {
    throw unreadable(
      message(
        'roster.peopleAboveHeading',
        'row {row}, {text}, looks like a heading, but the rows above it may be people; remove them or that row',
        { row: header.row, text: quote(filledCells(header).join()) },
      ),
    );
  }
}

/** Reads the lines below a header. Those above it are titles. */
export function readColumns(header: Header, lines: Line[]): RosterRow[] {
  refuseNamesAbove(header, lines);
  const name = nameReader(header);
  const team = columnOf(header, 'team');
  const memberId = columnOf(header, 'memberId');
  const headerText = filledCells(header).join();
  const body = lines
    .filter((line) => line.row > header.row && filledCells(line).join() !== headerText)
    .filter((line) => !BLANK.test(name(line)) || line.cells.some(hasLetter));
  refuseSplitNames(header, body);
  const rows = body.map((line) => ({
    row: line.row,
    name: name(line),
    team: teamIn(team?.(line)),
    memberId: memberId?.(line) || null,
  }));
  refuseHeadingsAsNames(header, rows);
  return rows;
}
