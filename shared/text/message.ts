/** Text for people: in English, and as a key and values from which a page words it in its language. */
export interface Message {
  message: string;
  key?: string;
  values?: MessageValues;
}

export type MessageValues = Record<string, string | number | Message>;

/**
 * `english` has a `{name}` for each value. It and `key` must be string literals, since that is how
 * they get into the catalogues.
 */
export function message(key: string, english: string, values?: MessageValues): Message {
  if (!values) return { message: english, key };
  const filled = english.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'object' ? value.message : String(value);
  });
  return { message: filled, key, values };
}

/** For a mistake that only a program can make. A page would show the detail in English. */
export const forPrograms = (detail: string): Message =>
  message('general.forPrograms', '{detail}', { detail });

/** Puts a string literal in the catalogues, for English data that a page shows with `translated`. */
export const translatable = (english: string): string => english;
