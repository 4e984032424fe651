import { z } from 'zod';
import type { HttpRoute } from './descriptors.ts';
import { MAX_ROSTER_BYTES } from './limits.ts';
import { membershipSchema, rosterImportSchema, rosterSchema } from './schemas/roster.ts';
import { listedSeasonSchema, seasonFileSchema, seasonSchema } from './schemas/season.ts';

export const seasonRoutes = {
  'GET /api/seasons/:id': {
    summary: 'Get a season with its table',
    access: 'anyone',
    reply: seasonSchema,
  },
  'GET /api/seasons/:id/membership': {
    summary: 'Get the member whom the caller plays as',
    access: 'player',
    reply: membershipSchema,
  },
  'GET /api/seasons/:id/roster': {
    summary: 'List the members with their cards, the guests, and who waits to be confirmed',
    access: 'season-organiser',
    reply: rosterSchema,
  },
  'POST /api/seasons/:id/roster': {
    summary: 'Add members from a CSV or XLSX file',
    description:
      'The file is the body, under any `Content-Type`. A repeat adds nobody twice. Text that is not Unicode needs `encoding`, and gets `ERR_ENCODING` without it.',
    access: 'season-organiser',
    cost: 11,
    query: z.strictObject({
      preview: z.enum(['true', 'false']).optional().describe('With `true`, nothing is stored.'),
      encoding: z
        .string()
        .max(40)
        .optional()
        .describe('Such as `windows-1250`. `detect` guesses, so look at a preview first.'),
    }),
    maxFileBytes: MAX_ROSTER_BYTES,
    reply: rosterImportSchema,
  },
  'GET /api/seasons/:id/standings.csv': {
    summary: "Download a season's table",
    description:
      "With member ids, so it can be edited and imported as a roster. UTF-8 with a byte-order mark. A name that looks like a formula gets a leading `'`.",
    access: 'season-organiser',
    contentType: 'text/csv',
    reply: z.string(),
  },
  'GET /api/seasons/:id/export': {
    summary: 'Download a season with the results of all its nights',
    description: "It holds no card. Replays are in each tournament's own export.",
    access: 'season-organiser',
    cost: 101,
    reply: seasonFileSchema,
  },
  'GET /api/players/:id/seasons': {
    summary: "List a player's seasons, newest first",
    description:
      'At most 50. Others see only those in which the player has finished a public night.',
    access: 'optional-player',
    cost: 5,
    reply: z.array(listedSeasonSchema),
  },
} satisfies Record<string, HttpRoute>;
