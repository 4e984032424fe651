import { createReadStream } from 'node:fs';
import type { Result } from '../../shared/engine/result.ts';
import { decodeText, MAX_FILE_BYTES } from '../../shared/text/decode.ts';
import { causeOf, PlainError } from '../lib/plain-error.ts';

export const STDIN = '-';

/** Prefixes a message with the file's name, unless the file is stdin. */
export const withFileName = (file: string, message: string): string =>
  file === STDIN ? message : `${file}: ${message}`;

export function valueOrThrow<Value>(file: string, result: Result<Value>): Value {
  if (!result.ok) throw new PlainError(withFileName(file, result.error.message));
  return result.value;
}

export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = file === STDIN ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new Error('it is larger than 16 MiB');
      chunks.push(chunk);
    }
  } catch (error) {
    throw new PlainError(`Cannot read ${file === STDIN ? 'the input' : file}: ${causeOf(error)}.`);
  }
  return valueOrThrow(file, decodeText(Buffer.concat(chunks)));
}
