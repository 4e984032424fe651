import { MAX_MEMBERS } from '../../../../shared/protocol/limits.ts';
import { message, type Message } from '../../../../shared/text/message.ts';
import { requestError, type RequestError } from '../../../lib/request-error.ts';

/** A line of text or a row of a sheet that is not empty. */
export interface Line {
  /** From 1. */
  row: number;
  cells: string[];
}

/** One person of a roster, not yet checked. */
export interface RosterRow {
  row: number;
  name: string;
  team: string | null;
  memberId: string | null;
}

/** Leaves room for titles, and for a form whose spare rows are numbered. */
export const MAX_LINES = 4 * MAX_MEMBERS;
const MAX_COLUMNS = 128;
/** Far longer than a name, so a cell that is cut is still refused as too long. */
const MAX_CELL_LENGTH = 200;

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;
/** The apostrophe with which an export keeps a name from being a formula. */
const FORMULA_ESCAPE = /^'(?=[-=+@＝＋－＠])/;
const NEEDS_CLEANING = /[^\w.]/;

export function cleanCell(cell: string): string {
  if (!NEEDS_CLEANING.test(cell)) return cell.slice(0, MAX_CELL_LENGTH);
  return cell
    .trim()
    .slice(0, MAX_CELL_LENGTH)
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC')
    .replace(SPREADSHEET_ERROR, '')
    .replace(FORMULA_ESCAPE, '');
}

/** Null if it is empty. */
export function lineOf<Cell>(
  row: number,
  rawCells: Cell[],
  textOf: (cell: Cell) => string,
): Line | null {
  const cells = rawCells.slice(0, MAX_COLUMNS).map((cell) => cleanCell(textOf(cell)));
  return cells.some(Boolean) ? { row, cells } : null;
}

const NO_TEAM = /^([-–—?]*|n\/a|none|no team)$/i;

export const teamIn = (cell = ''): string | null => (NO_TEAM.test(cell) ? null : cell);

export const filledCells = ({ cells }: Line): string[] => cells.filter(Boolean);

export const unreadable = (cause: Message): RequestError => requestError('ERR_BAD_REQUEST', cause);

export const tooManyRows = (): RequestError =>
  requestError(
    'ERR_TOO_LARGE',
    message(
      'roster.tooManyRows',
      'the list has more than {max} rows, and a season holds at most {max} members; keep only those who play',
      { max: MAX_MEMBERS },
    ),
  );

export const hasLetter = (cell = ''): boolean => /\p{L}/u.test(cell);
