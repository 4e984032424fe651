import { fail, succeed, type Result } from '../engine/result.ts';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

function guessEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 still shows in the zero byte beside every line break.
  const lineBreak = bytes.indexOf(0x0a);
  const beside = bytes[lineBreak % 2 === 0 ? lineBreak + 1 : lineBreak - 1];
  if (lineBreak < 0 || beside !== 0) return 'utf-8';
  return lineBreak % 2 === 0 ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-8 or UTF-16. A legacy code page is refused, since a guess would misspell names. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const encoding = guessEncoding(bytes);
  const lenient = new TextDecoder(encoding).decode(bytes);
  if (lenient.includes('\0')) {
    return fail('ERR_BAD_REQUEST', 'this is not a text file; save it as plain text in UTF-8');
  }
  try {
    return succeed(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const line = lenient.slice(0, lenient.indexOf('\ufffd')).split(/\r\n|\r|\n/).length;
    const name = encoding.toUpperCase();
    return fail('ERR_BAD_REQUEST', `line ${line} is not valid ${name}; save the file as UTF-8`);
  }
}
