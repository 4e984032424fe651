import { z } from 'zod';
import type { HttpRoute } from './descriptors.ts';
import { MAX_CHAT_LENGTH } from './limits.ts';
import { emptyReply } from './schemas/common.ts';
import { visibleText } from './schemas/fields.ts';
import { overviewSchema } from './schemas/operator.ts';

const YEAR_MINUTES = 365 * 24 * 60;

export const operatorRoutes = {
  'GET /metrics': {
    summary: 'Get the metrics in the Prometheus text format',
    access: 'operator',
    contentType: 'text/plain',
    reply: z.string(),
  },
  'GET /api/operator/overview': {
    summary: 'List players, chat messages, matches and tournaments',
    description: 'Private matches and tournaments are included.',
    access: 'operator',
    query: z.strictObject({
      search: visibleText(100).optional().describe('Finds players by name.'),
    }),
    reply: overviewSchema,
  },
  'PUT /api/operator/players/:id/mute': {
    summary: 'Mute a player',
    description: "Deletes the player's messages, and rejects new ones.",
    access: 'operator',
    body: z.strictObject({ minutes: z.int().min(1).max(YEAR_MINUTES) }),
    reply: emptyReply,
  },
  'DELETE /api/operator/players/:id/mute': {
    summary: 'Unmute a player',
    access: 'operator',
    reply: emptyReply,
  },
  'PUT /api/operator/players/:id/ban': {
    summary: 'Ban a player',
    description:
      "Deletes the player's messages, gives up their matches, ranks them last in tournaments, hides them from the leaderboard, high scores and daily tables, hides their challenges, shows `Banned player` for their name, and rejects their token.",
    access: 'operator',
    body: z.strictObject({
      blockAddress: z
        .boolean()
        .optional()
        .describe(
          'Also blocks new players, for a day, from the address that the player is connected from. The player must be online.',
        ),
    }),
    reply: emptyReply,
  },
  'DELETE /api/operator/players/:id/ban': {
    summary: 'Lift a ban',
    access: 'operator',
    reply: emptyReply,
  },
  'DELETE /api/operator/matches/:id': {
    summary: 'Abort a match',
    description: 'It has no result. In a tournament it is played again.',
    access: 'operator',
    reply: emptyReply,
  },
  'DELETE /api/operator/tournaments/:id': {
    summary: 'Delete any tournament',
    access: 'operator',
    reply: emptyReply,
  },
  'PUT /api/operator/announcement': {
    summary: 'Show an announcement above every page',
    description: 'It stays until it is deleted or the server restarts.',
    access: 'operator',
    body: z.strictObject({
      text: visibleText(MAX_CHAT_LENGTH),
      restartInSeconds: z
        .int()
        .min(1)
        .max(86_400)
        .optional()
        .describe('Shows a countdown. The server does not restart by itself.'),
    }),
    reply: emptyReply,
  },
  'DELETE /api/operator/announcement': {
    summary: 'Remove the announcement',
    access: 'operator',
    reply: emptyReply,
  },
} satisfies Record<string, HttpRoute>;
