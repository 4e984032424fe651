/** Code points, so that a letter outside the basic plane counts once. */
export const countCharacters = (text: string): number => Array.from(text).length;

/** Control characters, lone surrogates, line separators and text-direction overrides. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export const hasUnsafeCharacter = (text: string): boolean => UNSAFE.test(text);

const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

export const hasVisibleCharacter = (text: string): boolean => VISIBLE.test(text);
