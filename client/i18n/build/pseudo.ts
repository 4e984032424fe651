import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'àƀçďēƒĝĥĩĵķĺɱńōƥɋŕśţũṽŵẋŷžÀßÇĎĒƑĜĤĨĴĶĹṀŃŌƤɊŔŚŢŨṼŴẊŶŽ';

/** Doubled vowels make each word about 40% longer, as a translation's words are. */
const pseudoText = (text: string): string =>
  text
    .replace(/[aeiou]/gi, (vowel) => vowel + vowel.toLowerCase())
    .replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));

/** Leaves no plain letter in a message, so that any on a page has bypassed the catalogues. */
export function pseudoTranslate(message: CompiledMessage): CompiledMessage {
  return message.map((token) => {
    if (typeof token === 'string') return pseudoText(token);
    const [name, type, cases] = token;
    if (typeof cases !== 'object' || cases === null) return token;
    const translated = Object.entries(cases).map(([key, value]: [string, unknown]) => [
      key,
      Array.isArray(value) ? pseudoTranslate(value as CompiledMessage) : value,
    ]);
    return [name, type, Object.fromEntries(translated)] as typeof token;
  });
}
