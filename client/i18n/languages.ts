import type { Language } from '../../shared/protocol/enums.ts';

/** Each in its own language, so that people find theirs on a page that they cannot read. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  sk: 'Slovenčina',
  ro: 'Română',
  ru: 'Русский',
  'zh-Hant': '繁體中文',
};

/** Lengthened and accented English, for finding untranslated text and tight layouts. */
export const PSEUDO_LANGUAGE = 'en-XA';

export const LANGUAGE_KEY = 'muster.language';

/** Stands for the page's language in the name of a catalogue. */
export const LANGUAGE_PLACEHOLDER = 'LANGUAGE';
