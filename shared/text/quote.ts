const LONGEST_QUOTE = 40;

/** Spells out the characters that would be unseen or would steer a terminal. */
export const showInvisible = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`,
  );

/** Someone's text, made short and harmless for an error message. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('');
  return `'${showInvisible(shown)}${shown.length < text.length ? '…' : ''}'`;
}
