import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { RequestError, requestError } from '../../../lib/request-error.ts';
import { findHeader } from './header.ts';
import { lineOf, MAX_LINES, tooManyRows, unreadable, type Line, type RosterRow } from './lines.ts';
import { readLines } from './read-lines.ts';

const MAX_UNPACKED_MEGABYTES = 8;

/** Reads only the archive's index. The reader never unpacks more than the sizes stated there. */
function checkArchive(bytes: Uint8Array): void {
  const names: string[] = [];
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      names.push(name);
      unpacked += Math.max(size, originalSize);
      if (unpacked > MAX_UNPACKED_MEGABYTES * 1024 * 1024) {
        throw requestError(
          'ERR_TOO_LARGE',
          message(
            'roster.unpacksTooLarge',
            'the file unpacks to more than {megabytes} MB, far more than a roster needs; copy the names into a new file, or paste them',
            { megabytes: MAX_UNPACKED_MEGABYTES },
          ),
        );
      }
      return false;
    },
  });
  if (names.includes('xl/workbook.xml')) return;
  throw unreadable(
    names.includes('content.xml')
      ? message(
          'roster.openDocument',
          'this is an OpenDocument file, such as .ods; save it as .xlsx or CSV, or paste the names',
        )
      : message(
          'roster.notWorkbook',
          'this is a document or an archive, not an .xlsx workbook; save the list as .xlsx or CSV, or paste the names',
        ),
  );
}

async function readSheets(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[]> {
  try {
    checkArchive(bytes);
    return await readXlsxFile(new Uint8Array(bytes).buffer);
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw unreadable(
      message(
        'roster.damaged',
        'the workbook is damaged or incomplete; save it again, or paste the names',
      ),
    );
  }
}

function textOf(cell: unknown): string {
  if (cell instanceof Date && !isNaN(cell.getTime())) return cell.toISOString().slice(0, 10);
  return ['string', 'number', 'boolean'].includes(typeof cell) ? String(cell) : '';
}

function linesOf(data: unknown[][]): Line[] {
  const lines: Line[] = [];
  for (const [index, cells] of data.entries()) {
    const line = lineOf(index + 1, cells, textOf);
    if (line && lines.push(line) > MAX_LINES) break;
  }
  return lines;
}

/** Reads the one sheet of an XLSX file that holds a roster. */
export async function readWorkbook(bytes: Uint8Array): Promise<RosterRow[]> {
  const filled = (await readSheets(bytes))
    .map(({ sheet, data }) => ({ name: sheet, lines: linesOf(data) }))
    .filter(({ lines }) => lines.length > 0);
  const headed = filled.filter(({ lines }) => {
    const header = findHeader(lines);
    return header && header.row !== lines.at(-1)?.row;
  });
  const [sheet, other] = headed.length > 0 ? headed : filled;
  if (sheet && other) {
    throw unreadable(
      message(
        'roster.twoSheets',
        'the sheets {sheet} and {otherSheet} could both be the roster; save the right one as a file of its own, or paste its cells',
        { sheet: quote(sheet.name), otherSheet: quote(other.name) },
      ),
    );
  }
  const lines = sheet?.lines ?? [];
  if (lines.length > MAX_LINES) throw tooManyRows();
  return readLines(lines);
}
