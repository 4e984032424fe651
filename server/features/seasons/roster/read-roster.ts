import { decodeText } from '../../../../shared/text/decode.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { requestError } from '../../../lib/request-error.ts';
import { unreadable, type RosterRow } from './lines.ts';
import { readWorkbookInProcess } from './workbook-process.ts';

export type { RosterRow };

const ZIP = 'PK\x03\x04';
/** What people choose by mistake, by its first bytes. */
const OTHER_FILES: [start: RegExp, kind: string][] = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, 'an old .xls or .doc file, or a workbook with a password'],
  [/^%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif))/s, 'a picture'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i, 'a web page or an XML file'],
  [/^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[{"])/, 'a JSON file'],
];
/** The detector is slow, and a roster's names begin well within this. */
const DETECTED_BYTES = 32 * 1024;

const notText = (kind: string): Error =>
  unreadable(`this is ${kind}; save the list as .xlsx or CSV, or paste the names`);

function decodeUnicode(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.ok) return text.value;
  if (bytes.includes(0)) throw notText('neither text nor a workbook');
  throw requestError(
    'ERR_ENCODING',
    "the file is not saved as Unicode, so names could be misspelled; save it as 'CSV UTF-8' or .xlsx, or name its encoding, such as encoding=windows-1250",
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
      `the file cannot be read as ${quote(label)}; choose another encoding, or save it as 'CSV UTF-8' or .xlsx`,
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
  if (other) throw notText(other[1]);

  const decoded = encoding
    ? await decodeAs(bytes, encoding)
    : { text: decodeUnicode(bytes), encoding: null };
  const { readText } = await import('./read-text.ts');
  return { rows: readText(decoded.text), encoding: decoded.encoding };
}
