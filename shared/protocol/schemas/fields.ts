// Fields that several requests share.
import { z } from 'zod';
import { countCharacters, hasUnsafeCharacter } from '../../text/characters.ts';
import { looksLikeOneOf } from '../../text/look-alikes.ts';
import { message } from '../../text/message.ts';
import { schemaMessage } from '../../text/schema-message.ts';
import { MAX_PLAYER_NAME_LENGTH } from '../limits.ts';
import { BANNED_NAME, DELETED_PLAYER } from '../profile.ts';

export const id = z.string().min(1).max(64);

/** A required field whose contents only the game can check. */
const gameValue = z.unknown().refine((value): boolean => value !== undefined, 'is missing');

export const loadout = gameValue.describe(
  "What a player brings to a battle, such as an army. Each game's page gives its form.",
);

export const input = gameValue.describe(
  "A move in a running battle. Each game's page gives its form.",
);

export const decision = gameValue.describe(
  "What a player chooses in a turn. Each game's page gives its form.",
);

export const turnNumber = z.int().min(0).describe('The `number` of a turn.');

export const gameId = id.describe('The id of a game, from `GET /api/games`.');

export const rulesChoice = z
  .union(
    [z.string(), z.looseObject({ preset: z.string().optional() })],
    "expected a preset's name or { preset, ...changes }",
  )
  .meta({
    id: 'RulesChoice',
    description:
      "A preset's name, or `{ preset, ...changes }`. Changed rules are named `custom`. Each game's page lists its presets and settings.",
  });

/** One line of text that a user writes and others read. The `meta` is for the API documents. */
export const visibleText = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .refine(
      (text) => !hasUnsafeCharacter(text),
      schemaMessage(message('typed.controlCharacters', 'must not hold control characters')),
    )
    .refine(
      (text) => /[^\s\u2800\p{Default_Ignorable_Code_Point}]/u.test(text),
      schemaMessage(message('typed.blank', 'must not be blank')),
    )
    .refine(
      (text) => text.length <= 2 * maxLength && countCharacters(text) <= maxLength,
      schemaMessage(
        message('typed.tooLong', 'must have at most {max} characters', { max: maxLength }),
      ),
    )
    .meta({
      minLength: 1,
      maxLength,
      description:
        'One line of visible text, without control characters. It is trimmed before its length is checked.',
    });

/** The names that the server itself shows in place of a person's. */
export const isReservedName = looksLikeOneOf(['House bot', DELETED_PLAYER.name, BANNED_NAME]);

export const playerName = visibleText(MAX_PLAYER_NAME_LENGTH)
  .refine((name) => !isReservedName(name), {
    error: schemaMessage(
      message(
        'typed.reservedName',
        'is kept for the house bot, or for deleted or banned players; choose another',
      ),
    ),
    when: ({ issues }) => issues.length === 0,
  })
  .describe(
    'One line of visible text, which is trimmed. It need not be unique, but may not look like `House bot`, `Deleted player` or `Banned player`.',
  );

export const teamName = visibleText(MAX_PLAYER_NAME_LENGTH);

export const tickMs = z
  .int()
  .min(10)
  .max(5000)
  .describe("A fixed time between ticks, in milliseconds, in place of the game's own pace.");

export const prepareSeconds = z.number().min(1).max(3600);
