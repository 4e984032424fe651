import { z } from 'zod';
import {
  DEFAULT_BREAK_SECONDS,
  DEFAULT_MINUTES,
  DEFAULT_PREPARE_SECONDS,
  MAX_MINUTES,
  MAX_SWISS_ROUNDS,
  MAX_TOP_CUT,
} from '../../tournaments/formats.ts';
import { MAX_TITLE_LENGTH } from '../limits.ts';
import { bestOfSchema, timestamp } from './common.ts';
import { gameId, id, prepareSeconds, rulesChoice, tickMs, visibleText } from './fields.ts';
import { formatSchema, languageSchema, seedingSchema } from './tournament.ts';

/** The settings as an organiser sends them. */
export const settingsRequest = z.strictObject({
  name: visibleText(MAX_TITLE_LENGTH),
  game: gameId,
  rules: rulesChoice.optional().describe("The default is the game's competitive preset."),
  format: formatSchema,
  bestOf: bestOfSchema.optional().describe('The default is 1.'),
  rounds: z
    .int()
    .min(1)
    .max(MAX_SWISS_ROUNDS)
    .optional()
    .describe('The rounds of a Swiss. By default the server chooses by the number of entrants.'),
  minutes: z
    .int()
    .min(1)
    .max(MAX_MINUTES)
    .optional()
    .describe(`How long a continuous event pairs. The default is ${DEFAULT_MINUTES}.`),
  topCut: z
    .int()
    .min(0)
    .max(MAX_TOP_CUT)
    .refine((size) => size !== 1, 'must be 0, or at least 2')
    .optional()
    .meta({
      not: { const: 1 },
      description:
        'How many entrants go on from a Swiss or a continuous event to a knockout. The default is 0, for none.',
    }),
  seeding: seedingSchema.optional().describe('The default is `rating`, or in a season `season`.'),
  prepareSeconds: prepareSeconds
    .optional()
    .describe(
      `The time to submit a loadout for each game. The default is ${DEFAULT_PREPARE_SECONDS}.`,
    ),
  breakSeconds: z
    .number()
    .min(0)
    .max(3600)
    .optional()
    .describe(
      `The break between two batches of pairings. The default is ${DEFAULT_BREAK_SECONDS}.`,
    ),
  tickMs: tickMs.optional(),
  private: z
    .boolean()
    .optional()
    .describe('Keeps the tournament and its matches out of the lobby.'),
  together: z
    .boolean()
    .optional()
    .describe(
      'The battles of a batch start at once, after a countdown. From the semi-finals on they run one at a time, unless the game has live input. In a continuous event it applies only to the top cut.',
    ),
  rated: z
    .boolean()
    .optional()
    .describe("Rates the games between two people. It needs the game's competitive preset."),
  startsAt: timestamp
    .optional()
    .describe(
      'Starts the tournament at this time, or as soon after it as 2 have entered. At most a year ahead.',
    ),
  seasonId: id
    .optional()
    .describe('Makes it a night of this season, which the caller must organise.'),
  language: languageSchema.optional(),
});
