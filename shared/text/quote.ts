const LONGEST_QUOTE = 40;

/** Escapes the characters that are invisible or that could control a terminal. */
export const showInvisible = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`,
  );

/** Truncates, escapes and quotes user input for an error message. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('');
  return `'${showInvisible(shown)}${shown.length < text.length ? '…' : ''}'`;
}
