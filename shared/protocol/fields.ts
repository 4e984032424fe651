import { z } from 'zod';
import { countCharacters, hasUnsafeCharacter } from '../text/characters.ts';
import { looksLikeOneOf } from '../text/look-alikes.ts';
import { MAX_PLAYER_NAME_LENGTH } from './limits.ts';
import { BANNED_NAME, DELETED_PLAYER } from './profile.ts';

export const id = z.string().min(1).max(64);

export const rulesChoice = z.union(
  [z.string(), z.looseObject({ preset: z.string().optional() })],
  "expected a preset's name or { preset, ...changes }",
);

/** One line of someone's words, for others to read. */
export const visibleText = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .refine((text) => !hasUnsafeCharacter(text), 'must not hold control characters')
    .refine(
      (text) => /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u.test(text),
      'must not be blank',
    )
    .refine(
      (text) => text.length <= 2 * maxLength && countCharacters(text) <= maxLength,
      `must have at most ${maxLength} characters`,
    );

/** The names that the server itself shows in place of a person's. */
export const isReservedName = looksLikeOneOf(['House bot', DELETED_PLAYER.name, BANNED_NAME]);

export const playerName = visibleText(MAX_PLAYER_NAME_LENGTH).refine(
  (name) => !isReservedName(name),
  {
    error: 'is kept for the house bot, or for deleted or banned players; choose another',
    when: ({ issues }) => issues.length === 0,
  },
);

export const tickMs = z.int().min(10).max(5000);

export const prepareSeconds = z.number().min(1).max(3600);
