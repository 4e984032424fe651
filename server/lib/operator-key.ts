import { timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../shared/text/decode.ts';
import { newToken } from './ids.ts';
import { causeOf, PlainError } from './plain-error.ts';
import { hashSecret } from './secrets.ts';

export const KEY_FILE = 'operator.key';

/** It travels in a header, so it is ASCII without spaces. */
export const isGoodKey = (key: string): boolean => /^[!-~]{16,200}$/.test(key);

export const KEY_RULE = 'A key has 16 to 200 ASCII characters, and no spaces.';

function readKey(file: string): string {
  const text = decodeText(readFileSync(file));
  if (!text.ok) throw new Error(text.error.message);
  return text.value.trim();
}

/** Made at the first start. It is kept out of the banner, which may be on a projector or in a log. */
export function keyIn(dataFolder: string): string {
  const file = join(dataFolder, KEY_FILE);
  let key: string;
  try {
    key = existsSync(file) ? readKey(file) : '';
    if (key === '') writeFileSync(file, `${(key = newToken())}\n`, { mode: 0o600 });
  } catch (error) {
    throw new PlainError(`Cannot use ${file}: ${causeOf(error)}.`);
  }
  if (!isGoodKey(key)) throw new PlainError(`${file} holds no usable key. ${KEY_RULE}`);
  return key;
}

export const isSameKey = (given: string, key: string): boolean =>
  timingSafeEqual(Buffer.from(hashSecret(given)), Buffer.from(hashSecret(key)));
