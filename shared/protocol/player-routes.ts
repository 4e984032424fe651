import { z } from 'zod';
import type { HttpRoute } from './descriptors.ts';
import { MAX_TITLE_LENGTH } from './limits.ts';
import { emptyReply } from './schemas/common.ts';
import { gameId, id, loadout, playerName, visibleText } from './schemas/fields.ts';
import { recentResultSchema } from './schemas/match.ts';
import {
  credentialsSchema,
  playerSchema,
  recoveryStatusSchema,
  savedLoadoutSchema,
} from './schemas/player.ts';
import { MAX_PLACINGS, placingsSchema } from './schemas/placings.ts';
import { historySchema, profileSchema } from './schemas/profile.ts';
import { listedTournamentSchema } from './schemas/tournament.ts';

const nameBody = z.strictObject({ name: playerName });

export const pageQuery = z.object({
  before: z
    .string("expected the 'next' of an earlier page")
    .optional()
    .describe('The `next` of the previous page.'),
});

export const playerRoutes = {
  'POST /api/players': {
    summary: 'Create a player',
    access: 'anyone',
    rateLimit: 'sign-up',
    body: nameBody,
    status: 201,
    reply: credentialsSchema,
  },
  'POST /api/players/recover': {
    summary: 'Get a new token with a recovery code',
    description: 'The earlier token stops working, and its connections are closed.',
    access: 'anyone',
    body: z.strictObject({ code: z.string().max(200) }),
    reply: credentialsSchema,
  },
  'GET /api/players/:id': {
    summary: "Get a player's profile",
    description: "Private matches count only if the token is that player's own.",
    access: 'optional-player',
    reply: profileSchema,
  },
  'GET /api/players/:id/matches': {
    summary: "List a player's finished matches",
    description: "Private matches are included only if the token is that player's own.",
    access: 'optional-player',
    query: pageQuery,
    reply: historySchema,
  },
  'GET /api/players/:id/placings': {
    summary: "Get a player's placings, trophies and record against the caller",
    description: `It reads the ${MAX_PLACINGS} newest finished tournaments that the player entered or organised, and the nights that they played as a member of their 50 newest seasons, on any device. Private tournaments count only if the token is that player's own.`,
    access: 'optional-player',
    cost: 5,
    reply: placingsSchema,
  },
  'GET /api/me': {
    summary: "Get the caller's id and name",
    access: 'player',
    reply: playerSchema,
  },
  'PATCH /api/me': {
    summary: "Change the caller's name",
    access: 'player',
    body: nameBody,
    reply: playerSchema,
  },
  'DELETE /api/me': {
    summary: "Delete the caller's data",
    access: 'player',
    reply: emptyReply,
  },
  'GET /api/me/recovery-code': {
    summary: 'Check whether the caller has a recovery code',
    access: 'player',
    reply: recoveryStatusSchema,
  },
  'POST /api/me/recovery-code': {
    summary: 'Create a recovery code',
    description: 'It replaces any earlier one.',
    access: 'player',
    status: 201,
    reply: z.object({ code: z.string() }),
  },
  'GET /api/me/results': {
    summary: "List the caller's recent results",
    description:
      'The 20 newest matches that ended in the last day, without practice matches or the earlier games of a series outside a tournament.',
    access: 'player',
    reply: z.array(recentResultSchema),
  },
  'GET /api/me/tournaments': {
    summary: "List the caller's 20 newest tournaments",
    access: 'player',
    reply: z.array(listedTournamentSchema),
  },
  'GET /api/me/loadouts': {
    summary: "List the caller's saved loadouts, newest first",
    access: 'player',
    reply: z.array(savedLoadoutSchema),
  },
  'POST /api/me/loadouts': {
    summary: 'Save a loadout',
    description: 'It replaces one of the same name.',
    access: 'player',
    body: z.strictObject({
      game: gameId,
      rules: id
        .optional()
        .describe('The preset under which it must be legal. The default is the first.'),
      name: visibleText(MAX_TITLE_LENGTH),
      loadout,
    }),
    status: 201,
    reply: savedLoadoutSchema,
  },
  'DELETE /api/me/loadouts/:id': {
    summary: 'Delete a saved loadout',
    access: 'player',
    reply: emptyReply,
  },
} satisfies Record<string, HttpRoute>;
