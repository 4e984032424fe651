import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { fail, succeed, type Result } from '../engine/result.ts';
import { lineAt } from './lines.ts';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** What the decoder puts in place of bytes that it cannot read. */
const REPLACEMENT = '\ufffd';

/** Reads UTF-8, or UTF-16 with a byte order mark. Anything else would misspell names, and is refused. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) {
    return fail(
      'ERR_BAD_REQUEST',
      'this is not a text file, or it is UTF-16 with no byte order mark; save it as plain text in UTF-8',
    );
  }
  const replaced = text.indexOf(REPLACEMENT);
  // A name in a replay may hold that very character, and then no byte was lost.
  if (replaced < 0 || new TextEncoder().encode(text).length === bytes.length) return succeed(text);
  const line = lineAt(text, replaced);
  return fail('ERR_BAD_REQUEST', `line ${line} is not valid UTF-8; save the file as UTF-8`);
}
