import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import Encoding from 'encoding-japanese';
import { fail, succeed, type Result } from '../engine/result.ts';
import { lineAt } from './lines.ts';
import { message } from './message.ts';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Maps the detector's names for UTF-16 to the decoder's. */
const UTF_16 = { UTF16LE: 'UTF-16LE', UTF16BE: 'UTF-16BE' };

/** What a lenient decoder puts in place of bytes that it cannot read. */
const REPLACEMENT = '\ufffd';

/** Reads UTF-8 or UTF-16. A legacy code page is refused, since a guess would misspell names. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const detected = Encoding.detect(bytes, ['UTF16LE', 'UTF16BE']) as keyof typeof UTF_16 | false;
  // A byte order mark overrules the detector, as it does in a browser.
  const encoding = getBOMEncoding(bytes)?.toUpperCase() ?? (detected ? UTF_16[detected] : 'UTF-8');
  const lenient = new TextDecoder(encoding).decode(bytes);
  if (lenient.includes('\0')) {
    return fail(
      'ERR_BAD_REQUEST',
      message('file.notText', 'this is not a text file; save it as plain text in UTF-8'),
    );
  }
  if (!lenient.includes(REPLACEMENT)) return succeed(lenient);
  // The file may really contain that character, which only strict decoding can tell.
  try {
    return succeed(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const line = lineAt(lenient, lenient.indexOf(REPLACEMENT));
    return fail(
      'ERR_BAD_REQUEST',
      message('file.badEncoding', 'line {line} is not valid {encoding}; save the file as UTF-8', {
        line,
        encoding,
      }),
    );
  }
}
