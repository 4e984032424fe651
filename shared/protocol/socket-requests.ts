import { z } from 'zod';
import type { SocketRequest } from './descriptors.ts';
import { EMOTE_NAMES } from './enums.ts';
import { MAX_CHAT_LENGTH } from './limits.ts';
import { matchRequests } from './match-requests.ts';
import { chatMessageSchema } from './schemas/chat.ts';
import { bestOfSchema, emptyReply, timestamp } from './schemas/common.ts';
import { gameId, id, loadout, rulesChoice, turnNumber, visibleText } from './schemas/fields.ts';
import { boardSchema, lobbySchema } from './schemas/lobby.ts';
import { seasonRequests } from './season-requests.ts';
import { tournamentRequests } from './tournament-requests.ts';

const emptyBody = z.strictObject({});
const aboutQueue = z.strictObject({
  game: gameId,
  rules: rulesChoice.optional().describe("The default is the game's competitive preset."),
});
const aboutChat = z.strictObject({
  matchId: id.optional().describe("Leave it out for the lobby's chat."),
});

/** Every request that a client can send over its socket. */
export const socketRequests = {
  ...matchRequests,
  'draft:save': {
    summary: 'Save a draft loadout',
    description:
      "Keeps a legal loadout as the caller's draft for one game and its rules. A draft fights if nothing is submitted by the deadline. Name the game and rules with exactly one of `matchId`, `tournamentId` (for an entrant) and `queue`. If `matchId` is a running match with turns, `loadout` is a draft decision for the open turn instead.",
    access: 'player',
    cost: 6,
    body: z
      .strictObject({
        matchId: id.optional(),
        tournamentId: id.optional(),
        queue: aboutQueue.optional(),
        turn: turnNumber
          .optional()
          .describe('With `matchId`: refuses the draft unless this turn is open.'),
        loadout,
      })
      .refine(
        ({ matchId, tournamentId, queue }) =>
          [matchId, tournamentId, queue].filter((each) => each !== undefined).length === 1,
        'needs exactly one of matchId, tournamentId and queue',
      )
      .refine(
        ({ matchId, turn }) => turn === undefined || matchId !== undefined,
        'turn needs matchId',
      )
      .meta({
        oneOf: ['matchId', 'tournamentId', 'queue'].map((field) => ({ required: [field] })),
      }),
    reply: emptyReply,
  },
  'lobby:watch': {
    summary: 'Get the lobby, and subscribe to its changes',
    access: 'anyone',
    body: emptyBody,
    reply: z.object({ lobby: lobbySchema, boards: z.array(boardSchema) }),
  },
  'lobby:unwatch': {
    summary: 'Unsubscribe from the lobby',
    access: 'anyone',
    body: emptyBody,
    reply: emptyReply,
  },
  'queue:join': {
    summary: 'Wait for a quick match',
    description: 'The match arrives as a `match` event.',
    access: 'player',
    cost: 6,
    idempotent: true,
    body: aboutQueue.extend({ bestOf: bestOfSchema.optional() }),
    reply: z.object({
      matchId: z
        .string()
        .optional()
        .describe(
          "A match from this queue that already waits for the caller's loadout. The caller is then not queued again.",
        ),
    }),
  },
  'queue:leave': {
    summary: 'Leave a queue',
    description: 'The reply is `ok` even if the caller was not in it.',
    access: 'player',
    idempotent: true,
    body: aboutQueue,
    reply: emptyReply,
  },
  'chat:watch': {
    summary: "Get a chat's recent messages, and subscribe to new ones",
    access: 'anyone',
    body: aboutChat,
    reply: z.object({ messages: z.array(chatMessageSchema).describe('Oldest first.') }),
  },
  'chat:unwatch': {
    summary: 'Unsubscribe from a chat',
    access: 'anyone',
    body: aboutChat,
    reply: emptyReply,
  },
  'chat:say': {
    summary: 'Send a chat message',
    description: 'The caller needs no seat in the match.',
    access: 'player',
    body: aboutChat.extend({ text: visibleText(MAX_CHAT_LENGTH) }),
    reply: emptyReply,
  },
  'chat:emote': {
    summary: 'Send one of the fixed chat messages',
    access: 'player',
    body: aboutChat.extend({ emote: z.enum(EMOTE_NAMES) }),
    reply: emptyReply,
  },
  ...tournamentRequests,
  ...seasonRequests,
  'server:time': {
    summary: "Read the server's clock",
    description: 'The reply also shows that the connection is alive.',
    access: 'anyone',
    body: emptyBody,
    reply: z.object({ now: timestamp }),
  },
} satisfies Record<string, SocketRequest>;
