import { MAX_MEMBERS } from '../../../../shared/protocol/limits.ts';
import { message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { readColumns } from './columns.ts';
import { findHeader } from './header.ts';
import { looksLikeFooter } from './headings.ts';
import { filledCells, tooManyRows, unreadable, type Line, type RosterRow } from './lines.ts';
import { readPlainList, type DoubtfulSeparator } from './plain-list.ts';

/** Finds the people in the lines of a text or a sheet. */
export function readLines(allLines: Line[], doubt?: DoubtfulSeparator): RosterRow[] {
  const last = allLines.at(-1);
  const hasFooter = last && looksLikeFooter(filledCells(last)[0] ?? '');
  const lines = hasFooter ? allLines.slice(0, -1) : allLines;
  const header = findHeader(lines);
  const rows = header ? readColumns(header, lines) : readPlainList(lines, doubt);
  if (rows.length > MAX_MEMBERS) throw tooManyRows();
  const footer = rows.find(({ name, memberId }) => !memberId && looksLikeFooter(name));
  if (footer)
    throw unreadable(
      message(
        'roster.footer',
        'row {row}, {text}, looks like the end of the list; remove it, and any notes below it',
        { row: footer.row, text: quote(footer.name) },
      ),
    );
  if (rows.length === 0)
    throw unreadable(
      message('roster.noNames', 'the list has no names; put one person in each row'),
    );
  return rows;
}
