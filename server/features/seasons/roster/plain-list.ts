import { message, type Message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { HEADER_LINES } from './header.ts';
import { headingOf, looksLikeTitle } from './headings.ts';
import { filledCells, teamIn, unreadable, type Line, type RosterRow } from './lines.ts';

const NUMBERING = /^\d+[.)]?$/;
const EMAIL = /^[^\s@]+@[^\s@]+\.\w+$/;
const LIST_MARK = /^(\d+[.)] ?(?=\D)|\d+ |[-–•*] )/;
/** A longer column in which nothing repeats is hardly one of teams. */
const MAX_TEAMS_OF_ONE = 4;
const FULL_NAME = /\S \S|^\p{sc=Han}{3,}$/u;

/** A separator of a text that may be punctuation in a name. */
export interface DoubtfulSeparator {
  character: string;
  /** It is in every row and has no space after it, as a spreadsheet would write it. */
  isRegular: boolean;
}

const shown = (line: Line): string => quote(filledCells(line).join(' | '));
const countDistinct = (values: string[]): number =>
  new Set(values.map((value) => value.toLowerCase())).size;

/** Without a header, nothing but its look tells a title from the first name. */
function refuseTitles(lines: Line[]): void {
  const [first, second] = lines;
  const last = lines.at(-1);
  if (!first || !second || !last) return;
  const rest = lines.slice(1);
  const isSetApart =
    rest.length > 1 &&
    ((second.row > first.row + 1 && last.row - second.row === rest.length - 1) ||
      (filledCells(first).length === 1 && rest.every((line) => filledCells(line).length > 1)));
  const [firstText = ''] = filledCells(first);
  const title =
    isSetApart || looksLikeTitle(firstText)
      ? first
      : lines.find((line) => /[:：]$/.test(filledCells(line).join()));
  if (title) {
    throw unreadable(
      message(
        'roster.title',
        "row {row}, {text}, may be a title or a heading, and not a person; remove it, or put a row with the heading 'Name' right above the first name",
        { row: title.row, text: shown(title) },
      ),
    );
  }
}

function refuseUnknownHeader(lines: Line[]): void {
  const header = lines.slice(0, HEADER_LINES).find((line, index) => {
    const known = line.cells.filter(headingOf).length;
    return known > (index === 0 ? 0 : 1);
  });
  if (header) {
    throw unreadable(
      message(
        'roster.noNameColumn',
        "row {row}, {text}, looks like headings, but it is not clear which column has the names; head that column 'Name'",
        { row: header.row, text: shown(header) },
      ),
    );
  }
}

/** Leaves out empty columns, email addresses, and the numbering before the names. */
function usefulColumns(lines: Line[]): number[] {
  const holdsOnly = (column: number, pattern: RegExp): boolean =>
    lines.every(({ cells }) => !cells[column] || pattern.test(cells[column]));
  const width = Math.max(...lines.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !holdsOnly(column, EMAIL),
  );
  const [first = 0, ...rest] = columns;
  return rest.length > 0 && holdsOnly(first, NUMBERING) ? rest : columns;
}

/** Two columns may also be a first and a last name, or a team and a name. */
function areNamesAndTeams(rows: RosterRow[], doubt?: DoubtfulSeparator): boolean {
  if (doubt && !doubt.isRegular) return false;
  const names = rows.map(({ name }) => name);
  const teams = rows.flatMap(({ team }) => team ?? []);
  if (countDistinct(names) < countDistinct(teams)) return false;
  if (teams.length > MAX_TEAMS_OF_ONE && countDistinct(teams) === teams.length) return false;
  if (!teams.some((team) => /\p{L}/u.test(team))) return false;
  const teamsRepeat = countDistinct(teams) <= (teams.length * 2) / 3;
  const namesAreWhole = names.filter((name) => FULL_NAME.test(name)).length > names.length / 2;
  return teamsRepeat || (namesAreWhole && doubt?.character !== ',');
}

function unclearColumns(line: Line, doubt?: DoubtfulSeparator): Message {
  const { row } = line;
  if (!doubt) {
    return message(
      'roster.unclearColumns',
      "it is not clear what the columns of row {row}, {text}, hold; add a first row with headings, such as 'Name' and 'Team', or 'First name' and 'Last name'",
      { row, text: shown(line) },
    );
  }
  const { character } = doubt;
  const text = quote(filledCells(line).join(`${character} `));
  return message(
    'roster.unclearSeparator',
    "row {row} has {separator} in {text}, which could be part of a name or come before a team; list one person a row, under a first row that says either 'Name' or 'Name{character}Team'",
    { row, separator: `'${character}'`, text, character },
  );
}

/** Reads a list without a header: names, and perhaps their teams. */
export function readPlainList(allLines: Line[], doubt?: DoubtfulSeparator): RosterRow[] {
  // A first row such as "Members", above more than one column.
  const [top] = allLines;
  const hasTitle = top && headingOf(filledCells(top).join(' ')) === 'person';
  const lines = allLines.slice(hasTitle ? 1 : 0);
  if (lines.length === 0) return [];
  refuseUnknownHeader(lines);
  refuseTitles(lines);

  const [nameColumn, teamColumn = -1, ...others] = usefulColumns(lines);
  if (nameColumn === undefined) return [];
  const rows = lines
    .map(({ row, cells }) => ({
      row,
      name: cells[nameColumn] ?? '',
      team: teamIn(cells[teamColumn]),
      memberId: null,
    }))
    .filter(({ name, team }) => name || team);

  const wide = lines.find(({ cells }) => cells[others[0] ?? teamColumn]);
  if (wide && (others.length > 0 || !areNamesAndTeams(rows, doubt)))
    throw unreadable(unclearColumns(wide, doubt));
  const isMarked = rows.every(({ name }) => LIST_MARK.test(name));
  return isMarked ? rows.map((row) => ({ ...row, name: row.name.replace(LIST_MARK, '') })) : rows;
}
