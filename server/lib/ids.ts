import { randomBytes } from 'node:crypto';
import { customAlphabet } from 'nanoid';

/** No look-alike characters, since people read links aloud and type them on phones. */
const readable = customAlphabet('23456789abcdefghijkmnpqrstuvwxyz');

export const newId = (): string => readable(12);
export const newInvite = (): string => readable(16);
export const newToken = (): string => readable(40);
export const newRecoveryCode = (): string => readable(20);
export const newSeed = (): string => randomBytes(16).toString('hex');

export const isId = (text: string): boolean => /^[a-z0-9]+$/.test(text);
