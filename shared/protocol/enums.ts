// Values that both the schemas and the pages need. The pages must not load zod.

/** Each emote's name, and the text of the chat message that it sends. */
export const EMOTES = {
  luck: 'Good luck!',
  wow: 'Wow!',
  ouch: 'Ouch!',
  hmm: 'Hmm…',
  gg: 'Good game!',
};

export type Emote = keyof typeof EMOTES;
export const EMOTE_NAMES = Object.keys(EMOTES) as Emote[];

export const FORMATS = ['single', 'double', 'round-robin', 'swiss', 'continuous'] as const;
export type Format = (typeof FORMATS)[number];

export const SEEDINGS = ['rating', 'random', 'manual', 'season'] as const;
export type Seeding = (typeof SEEDINGS)[number];

/** The languages of the pages, as BCP 47 tags. */
export const LANGUAGES = ['en', 'sk', 'ro', 'ru', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];
