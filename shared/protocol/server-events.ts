import { z } from 'zod';
import type { ServerEvent } from './descriptors.ts';
import { patchSchema, versionSchema } from './schemas/changes.ts';
import { chatMessageSchema } from './schemas/chat.ts';
import { boardSchema, lobbySchema, queuePlaceSchema } from './schemas/lobby.ts';
import { matchSchema, ownSeatSchema, rematchOfferSchema, viewSchema } from './schemas/match.ts';
import { announcementSchema } from './schemas/operator.ts';
import { playerChangeSchema, playerSchema } from './schemas/player.ts';
import { tournamentSchema } from './schemas/tournament.ts';

const matchId = z.string().describe('The id of the match.');
const version = versionSchema.shape;

/** Every event that the server sends over a socket. */
export const serverEvents = {
  match: {
    summary: 'A match has changed',
    description:
      'Sent to its players and watchers on every change except a tick, a new fallback or a changed decision. On connecting, a player gets one for each of their unfinished matches.',
    args: z.tuple([matchSchema]),
  },
  snapshot: {
    summary: 'A battle has advanced by one tick',
    description:
      'Sent to its players and watchers. Each view is complete, and the last one received counts: ticks may repeat after a crash.',
    args: z.tuple([matchId, z.int().describe('The tick, from 1.'), viewSchema]),
  },
  seat: {
    summary: "The private state of the player's seat",
    description:
      'Sent to that player on taking a seat, on submitting or deciding, on a change of the fallback, and on connecting.',
    args: z.tuple([ownSeatSchema]),
  },
  rematch: {
    summary: 'A rematch is offered, or the offer has ended',
    description: 'Sent to the invited player, also on connecting.',
    args: z.tuple([rematchOfferSchema]),
  },
  spectators: {
    summary: 'The number of spectators of a match has changed',
    description: 'Sent to its watchers, at most once a second.',
    args: z.tuple([
      matchId,
      z.int().describe('The number of watching connections without a seat.'),
    ]),
  },
  lobby: {
    summary: 'The lobby has changed',
    description:
      'Sent to its watchers at most every 400 ms, and with many visitors as seldom as every 3 s.',
    args: z.tuple([lobbySchema]),
  },
  'lobby:boards': {
    summary: "The lobby's live previews have changed",
    description: 'Sent to its watchers, at most as often as `lobby`.',
    args: z.tuple([z.array(boardSchema)]),
  },
  queue: {
    summary: 'The player has entered or left a queue',
    description: 'Also sent to a player on connecting, and when `overloaded` changes.',
    args: z.tuple([
      queuePlaceSchema.nullable().describe('Null if the player is in no queue.'),
      matchId.optional().describe('The id of the match, if the wait has ended in one.'),
    ]),
  },
  chat: {
    summary: 'A new chat message',
    description: 'Sent to the watchers of that chat.',
    args: z.tuple([chatMessageSchema]),
  },
  'chat:retracted': {
    summary: "All of a player's messages have been deleted",
    description:
      'Sent to everyone, when the operator mutes or bans the player, or they delete their data.',
    args: z.tuple([z.string().describe('The id of the player.')]),
  },
  announcement: {
    summary: 'The operator has set or removed the announcement',
    description: 'Sent to everyone, and on connecting while there is one.',
    args: z.tuple([announcementSchema.nullable()]),
  },
  tournament: {
    summary: 'A tournament has changed',
    description:
      'Sent to its entrants, organisers and watchers, unless they connected with `changes`. On connecting, a player gets one for each of their unfinished tournaments.',
    args: z.tuple([tournamentSchema]),
  },
  'tournament:version': {
    summary: 'The current version of a tournament',
    description:
      "Only with `changes`. Sent on connecting for each of a player's unfinished tournaments, before the reply to `tournament:watch`, and when an epoch begins. A client whose copy is behind gets `GET /api/tournaments/:id/snapshot`.",
    args: z.tuple([versionSchema]),
  },
  'tournament:change': {
    summary: 'What has changed in a tournament',
    description:
      'Only with `changes`. Sent to its entrants, organisers and watchers: at once in a small tournament, and up to 3 s later in a large one. It applies to the version before, in the same epoch.',
    args: z.tuple([version.tournamentId, version.epoch, version.number, version.now, patchSchema]),
  },
  'tournament:deleted': {
    summary: 'A tournament has been deleted',
    description: 'Sent to its entrants, organisers and watchers.',
    args: z.tuple([z.string().describe('The id of the tournament.')]),
  },
  'season:changed': {
    summary: 'A season has changed or been deleted, so fetch it again',
    description:
      'Sent to its watchers. A check-in is told only to the organisers and the player concerned.',
    args: z.tuple([z.string().describe('The id of the season.')]),
  },
  player: {
    summary: "The player's own id and name",
    description: 'Sent to a player on connecting and after a rename.',
    args: z.tuple([playerSchema]),
  },
  'players:changed': {
    summary: 'Players have been renamed, banned, unbanned or deleted',
    description: 'Sent to everyone, so that they can update the names that they show.',
    args: z.tuple([z.array(playerChangeSchema)]),
  },
} satisfies Record<string, ServerEvent>;
