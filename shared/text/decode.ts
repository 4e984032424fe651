import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { fail, succeed, type Result } from '../engine/result.ts';
import { lineAt } from './lines.ts';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** What a lenient decoder puts in place of bytes that it cannot read. */
const REPLACEMENT = '\ufffd';

const notText = (): Result<never> =>
  fail(
    'ERR_BAD_REQUEST',
    'this is not a text file, or it is UTF-16 with no byte order mark; save it as plain text in UTF-8',
  );

function whyUnreadable(bytes: Uint8Array, encoding: string): Result<never> {
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) return notText();
  const line = lineAt(text, text.indexOf(REPLACEMENT));
  return fail(
    'ERR_BAD_REQUEST',
    `line ${line} is not valid ${encoding.toUpperCase()}; save the file as UTF-8`,
  );
}

/** Reads UTF-8, or UTF-16 with a byte order mark. Anything else would misspell names, and is refused. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? notText() : succeed(text);
  } catch {
    return whyUnreadable(bytes, encoding);
  }
}
