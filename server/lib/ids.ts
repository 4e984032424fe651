import { createHash, randomBytes } from 'node:crypto';
import { customAlphabet, customRandom } from 'nanoid';

/** No look-alike characters, since people read links aloud and type them on phones. */
const ALPHABET = '23456789abcdefghijkmnpqrstuvwxyz';
const ID_LENGTH = 12;
const readable = customAlphabet(ALPHABET);

export const newId = (): string => readable(ID_LENGTH);
export const newInvite = (): string => readable(16);
export const newToken = (): string => readable(40);
export const newRecoveryCode = (): string => readable(20);
/** Short enough to type. It holds only in one season, where guesses are rate-limited. */
export const newCardCode = (): string => readable(8);
export const newSeed = (): string => randomBytes(16).toString('hex');

/** The same text always gives the same id. */
export const idFrom = (text: string): string =>
  customRandom(ALPHABET, ID_LENGTH, () => createHash('sha256').update(text).digest())();

export const isId = (text: string): boolean => /^[a-z0-9]+$/.test(text);
