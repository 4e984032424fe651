import { z } from 'zod';
import type { HttpRoute } from './descriptors.ts';
import { operatorRoutes } from './operator-routes.ts';
import { pageQuery, playerRoutes } from './player-routes.ts';
import { puzzleRoutes } from './puzzle-routes.ts';
import { seasonRoutes } from './season-routes.ts';
import { snapshotSchema } from './schemas/changes.ts';
import { matchSchema } from './schemas/match.ts';
import { pastTournamentsSchema } from './schemas/placings.ts';
import { highScoresSchema, leaderboardSchema, placeSchema } from './schemas/profile.ts';
import { replayFileSchema } from './schemas/replay.ts';
import { gameInfoSchema, serverInfoSchema } from './schemas/server.ts';
import { headToHeadSchema, highlightSchema, ownPicksSchema } from './schemas/show.ts';
import { tournamentFileSchema, tournamentSchema } from './schemas/tournament.ts';

const apiDocument: z.ZodType<object> = z.looseObject({});

/** Every HTTP route of the main site, apart from the pages and their files. */
export const httpRoutes = {
  'GET /healthz': {
    summary: 'Check that the server is ready for play',
    access: 'anyone',
    rateLimit: 'none',
    reply: z.object({
      ok: z.literal(true),
      isOwner: z.boolean().optional().describe('In a cluster: whether this node is the leader.'),
      isOverloaded: z
        .literal(true)
        .optional()
        .describe('Only while this node refuses new matches. It serves all other requests.'),
    }),
  },
  'GET /api/server': {
    summary: "Get the server's version and addresses",
    access: 'anyone',
    reply: serverInfoSchema,
  },
  'GET /api/openapi.json': {
    summary: 'Get the OpenAPI document of the HTTP routes',
    access: 'anyone',
    reply: apiDocument,
  },
  'GET /api/asyncapi.json': {
    summary: 'Get the AsyncAPI document of the socket requests and events',
    access: 'anyone',
    reply: apiDocument,
  },
  'GET /api/games': {
    summary: 'List the games and their rules presets',
    access: 'anyone',
    reply: z.array(gameInfoSchema),
  },
  'GET /api/leaderboards/:game': {
    summary: "Get a game's leaderboard",
    access: 'anyone',
    reply: leaderboardSchema,
  },
  'GET /api/high-scores/:game': {
    summary: "Get a game's solo high scores",
    access: 'anyone',
    reply: highScoresSchema,
  },
  'GET /api/matches/:id': {
    summary: 'Get a match as a spectator sees it',
    access: 'anyone',
    reply: matchSchema,
  },
  'GET /api/matches/:id/replay': {
    summary: "Get a match's replay file",
    description: 'The status is 409 until the match has ended, and 404 if it was aborted.',
    access: 'anyone',
    cost: 5,
    reply: replayFileSchema,
  },
  'GET /api/matches/:id/transcript': {
    summary: 'Get the text of an Armies battle',
    description:
      'What `muster battle` prints for it, up to a resignation. The status is 409 until the match has ended, and 404 if it had no battle.',
    access: 'anyone',
    cost: 10,
    contentType: 'text/plain',
    reply: z.string(),
  },
  'GET /api/matches/:id/place': {
    summary: "Get a solo game's rank among the high scores",
    access: 'anyone',
    reply: z.object({ place: placeSchema }),
  },
  'GET /api/tournaments': {
    summary: 'List the finished public tournaments',
    access: 'anyone',
    query: pageQuery,
    reply: pastTournamentsSchema,
  },
  'GET /api/tournaments/:id': {
    summary: 'Get a tournament',
    access: 'anyone',
    reply: tournamentSchema,
  },
  'GET /api/tournaments/:id/snapshot': {
    summary: 'Get a tournament with its version',
    description: 'For a client that follows `tournament:change`, at first and after a gap.',
    access: 'anyone',
    reply: snapshotSchema,
  },
  'GET /api/tournaments/:id/picks': {
    summary: "Get the caller's predictions in a tournament",
    access: 'player',
    reply: ownPicksSchema,
  },
  'GET /api/tournaments/:id/pairings/:pairingId/head-to-head': {
    summary: "Get the record of a pairing's entrants against each other",
    access: 'anyone',
    reply: headToHeadSchema,
  },
  'GET /api/tournaments/:id/highlights': {
    summary: "List a finished tournament's highlights",
    description: 'At most one of each kind, and none before the end.',
    access: 'anyone',
    reply: z.array(highlightSchema),
  },
  'GET /api/tournaments/:id/standings.csv': {
    summary: "Download a tournament's standings",
    description:
      "UTF-8 with a byte-order mark. A name that looks like a formula gets a leading `'`. Wins and losses in a top cut have columns of their own.",
    access: 'organiser',
    contentType: 'text/csv',
    reply: z.string(),
  },
  'GET /api/tournaments/:id/export': {
    summary: 'Download a tournament with all its replays',
    access: 'organiser',
    cost: 101,
    reply: tournamentFileSchema,
  },
  ...playerRoutes,
  ...puzzleRoutes,
  ...seasonRoutes,
  ...operatorRoutes,
} satisfies Record<string, HttpRoute>;
