import { decodeText } from '../../../../shared/text/decode.ts';
import { message, type Message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { requestError } from '../../../lib/request-error.ts';
import { unreadable, type RosterRow } from './lines.ts';
import { readWorkbookInProcess } from './workbook-process.ts';

export type { RosterRow };

const ZIP = 'PK\x03\x04';
/** What people choose by mistake, by its first bytes. */
const OTHER_FILES: [start: RegExp, refusal: Message][] = [
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    message(
      'roster.oldOffice',
      'this is an old .xls or .doc file, or a workbook with a password; save the list as .xlsx or CSV, or paste the names',
    ),
  ],
  [
    /^%PDF-/,
    message('roster.pdf', 'this is a PDF; save the list as .xlsx or CSV, or paste the names'),
  ],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s,
    message(
      'roster.picture',
      'this is a picture; save the list as .xlsx or CSV, or paste the names',
    ),
  ],
  [
    /^\{\\rtf/,
    message(
      'roster.richText',
      'this is a rich text document; save the list as .xlsx or CSV, or paste the names',
    ),
  ],
  [
    /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i,
    message(
      'roster.webPage',
      'this is a web page or an XML file; save the list as .xlsx or CSV, or paste the names',
    ),
  ],
  [
    /^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[{"])/,
    message(
      'roster.json',
      'this is a JSON file; save the list as .xlsx or CSV, or paste the names',
    ),
  ],
];
/** The detector is slow, and a roster's names begin well within this. */
const DETECTED_BYTES = 32 * 1024;

function decodeUnicode(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.ok) return text.value;
  if (bytes.includes(0))
    throw unreadable(
      message(
        'roster.binary',
        'this is neither text nor a workbook; save the list as .xlsx or CSV, or paste the names',
      ),
    );
  throw requestError(
    'ERR_ENCODING',
    message(
      'roster.notUnicode',
      "the file is not saved as Unicode, so names could be misspelled; save it as 'CSV UTF-8' or .xlsx, or name its encoding, such as encoding=windows-1250",
    ),
  );
}

async function decodeAs(
  bytes: Uint8Array,
  choice: string,
): Promise<{ text: string; encoding: string }> {
  // Node's own decoder lacks ISO-8859-16, and some versions misread Windows-1252.
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  const label =
    choice === 'detect'
      ? ((await import('chardet')).detect(bytes.subarray(0, DETECTED_BYTES)) ?? choice)
      : choice;
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    return { text: decoder.decode(bytes), encoding: decoder.encoding };
  } catch {
    throw requestError(
      'ERR_ENCODING',
      message(
        'roster.wrongEncoding',
        "the file cannot be read as {encoding}; choose another encoding, or save it as 'CSV UTF-8' or .xlsx",
        { encoding: quote(label) },
      ),
    );
  }
}

/** Reads an XLSX file, a CSV file or a pasted list. `encoding` is a label, or `detect`. */
export async function readRoster(
  bytes: Uint8Array,
  encoding?: string,
): Promise<{ rows: RosterRow[]; encoding: string | null }> {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  if (start.startsWith(ZIP)) return { rows: await readWorkbookInProcess(bytes), encoding: null };
  const other = OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (other) throw unreadable(other[1]);

  const decoded = encoding
    ? await decodeAs(bytes, encoding)
    : { text: decodeUnicode(bytes), encoding: null };
  const { readText } = await import('./read-text.ts');
  return { rows: readText(decoded.text), encoding: decoded.encoding };
}
