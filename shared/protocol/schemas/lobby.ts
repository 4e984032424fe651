import { z } from 'zod';
import { bestOfSchema, presetName, rulesSchema, serverNow, timestamp } from './common.ts';
import { occupantSchema, phaseSchema, viewSchema } from './match.ts';
import { listedTournamentSchema } from './tournament.ts';

export const boardSchema = z
  .object({ matchId: z.string(), tick: z.int(), view: viewSchema })
  .meta({ id: 'Board', description: 'A live preview of one of the six oldest public battles.' });

export const lobbyMatchSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    rules: presetName,
    bestOf: bestOfSchema,
    phase: phaseSchema.exclude(['finished', 'aborted']),
    seats: z.array(occupantSchema.pick({ playerId: true, name: true }).nullable()),
    relayed: z.boolean().describe('An outside judge runs it.'),
    setup: z.unknown().describe('Null unless the match has a `Board`.'),
  })
  .meta({ id: 'LobbyMatch' });

export const lobbySchema = z
  .object({
    open: z
      .array(lobbyMatchSchema)
      .describe(
        'At most 30 matches with a free seat. Each is listed only while its host is online.',
      ),
    live: z.array(lobbyMatchSchema).describe('At most 30 matches that are under way.'),
    counts: z
      .object({ open: z.int(), live: z.int() })
      .describe('The totals, including matches that the lists leave out.'),
    queues: z
      .array(z.object({ game: z.string(), rules: presetName, waiting: z.int() }))
      .describe('The queues in which somebody waits.'),
    tournaments: z.array(listedTournamentSchema),
  })
  .meta({ id: 'Lobby' });

export const queuePlaceSchema = z
  .object({
    game: z.string(),
    rules: rulesSchema,
    bestOf: bestOfSchema,
    rated: z.boolean(),
    since: timestamp.describe('When the player joined the queue.'),
    offerBotAt: timestamp.describe(
      'When a client should offer a match against the house bot instead.',
    ),
    overloaded: z
      .literal(true)
      .optional()
      .describe('Only while the server has no room for a match. The player keeps their place.'),
    now: serverNow,
  })
  .meta({ id: 'QueuePlace', description: 'The queue in which a player waits.' });
