// Parts of many replies, mostly for types that the engine defines.
import { z } from 'zod';
import type { ResolvedRules } from '../../engine/catalogue.ts';
import type { Outcome } from '../../engine/game.ts';
import type { ErrorInfo } from '../../engine/result.ts';
import { SEATS } from '../../engine/seat.ts';
import { BEST_OF } from '../../engine/series.ts';
import type { Message, MessageValues } from '../../text/message.ts';

export const emptyReply: z.ZodType<object> = z.object({});

export const timestamp = z
  .number()
  .meta({ id: 'Timestamp', description: "Milliseconds since 1970, on the server's clock." });

export const serverNow = timestamp.describe(
  "The server's time when it sent this. Compare the other times with it, not with your own clock.",
);

export const seatSchema = z
  .literal(SEATS)
  .meta({ id: 'Seat', description: 'A side of a match, and its index in `seats`.' });

export const bestOfSchema = z
  .literal(BEST_OF)
  .meta({ id: 'BestOf', description: 'The number of games in a series.' });

export const presetName = z.string().describe('The name of the rules preset, or `custom`.');

export const rulesSchema = z
  .object({
    name: presetName,
    values: z.unknown().describe("Every setting of the rules. Each game's page lists its own."),
  })
  .meta({ id: 'Rules' }) satisfies z.ZodType<ResolvedRules>;

export const outcomeSchema = z
  .object({
    winner: seatSchema.nullable().describe('Null is a draw, or a solo game that was lost.'),
    reason: z
      .string()
      .describe(
        "The game's own, such as `elimination`, or `resign`, `forfeit`, `relayed` or `unfinished`.",
      ),
    scores: z.array(z.number()).optional().describe('By seat.'),
    details: z
      .record(z.string(), z.number())
      .optional()
      .describe('Figures to show beside the score, such as the level that was reached.'),
  })
  .meta({ id: 'Outcome', description: 'The result of a match.' }) satisfies z.ZodType<Outcome>;

const english = z.string().describe('For people, in English.');

const valuesSchema: z.ZodOptional<z.ZodType<MessageValues>> = z
  .record(z.string(), z.union([z.string(), z.number(), z.lazy(() => messageSchema)]))
  .optional()
  .meta({ id: 'MessageValues', description: 'What the text of a `key` leaves open, by name.' });

/** Beside an English text: what a page needs to word it in another language. */
export const wording = {
  key: z
    .string()
    .optional()
    .describe("Names the text in the pages' translations. Keys may change between releases."),
  values: valuesSchema,
};

const messageSchema: z.ZodType<Message> = z
  .object({ message: english, ...wording })
  .meta({ id: 'Message', description: 'A text that is part of another.' });

export const errorSchema = z
  .object({
    code: z
      .templateLiteral(['ERR_', z.string()])
      .describe('For programs. Each game adds codes of its own to the general ones.'),
    message: english,
    ...wording,
    retryAfterSeconds: z
      .number()
      .optional()
      .describe('With a rate limit or `ERR_OVERLOADED`: how long to wait before trying again.'),
  })
  .meta({ id: 'ErrorInfo' }) satisfies z.ZodType<ErrorInfo>;

export const startSchema = z.enum(['waiting', 'countdown']).meta({
  id: 'Start',
  description:
    'Only while both players are ready and their tournament has yet to start the battle. In a `countdown`, `deadline` is when it starts.',
});
