import { z } from 'zod';
import { BOT_LEVELS } from '../engine/game.ts';
import { countCharacters, hasUnsafeCharacter } from '../text/characters.ts';
import { MAX_PLAYER_NAME_LENGTH } from './limits.ts';

const id = z.string().min(1).max(64);
const aboutMatch = z.strictObject({ matchId: id });
const present = z.unknown().refine((value): boolean => value !== undefined, 'is missing');

const rulesChoice = z.union(
  [z.string(), z.looseObject({ preset: z.string().optional() })],
  "expected a preset's name or { preset, ...changes }",
);

/** Unknown fields are refused: a misspelt `private` must not make a public match. */
export const requestSchemas = {
  'match:create': z.strictObject({
    game: id,
    rules: rulesChoice.optional(),
    opponent: z.enum(['bot', 'none']).optional(),
    botLevel: z.enum(BOT_LEVELS).optional(),
    private: z.boolean().optional(),
    open: z.boolean().optional(),
    tickMs: z.int().min(10).max(5000).optional(),
    prepareSeconds: z.number().min(1).max(3600).optional(),
  }),
  'match:join': aboutMatch.extend({ invite: z.string().max(64).optional() }),
  'match:submit': aboutMatch.extend({ loadout: present }),
  'match:input': aboutMatch.extend({ seq: z.int().min(0), input: present }),
  'match:leave': aboutMatch,
  'match:rematch': aboutMatch,
  'match:watch': aboutMatch,
  'match:unwatch': aboutMatch,
  'lobby:watch': z.strictObject({}),
  'lobby:unwatch': z.strictObject({}),
  'server:time': z.strictObject({}),
};

export type RequestName = keyof typeof requestSchemas;
export type RequestBody<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

export const newPlayerSchema = z.strictObject({
  name: z
    .string()
    .trim()
    .refine((name) => !hasUnsafeCharacter(name), 'must not hold control characters')
    .refine((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name), 'must not be blank')
    .refine(
      (name) => countCharacters(name) <= MAX_PLAYER_NAME_LENGTH,
      `must have at most ${MAX_PLAYER_NAME_LENGTH} characters`,
    ),
});
