import { z } from 'zod';
import { BOT_LEVELS } from '../engine/game.ts';
import type { SocketRequest } from './descriptors.ts';
import { bestOfSchema, emptyReply, seatSchema } from './schemas/common.ts';
import {
  decision,
  gameId,
  id,
  input,
  loadout,
  prepareSeconds,
  rulesChoice,
  tickMs,
  turnNumber,
} from './schemas/fields.ts';
import { matchSchema, ownSeatSchema } from './schemas/match.ts';

const aboutMatch = z.strictObject({ matchId: id });

export const matchRequests = {
  'match:create': {
    summary: 'Create a match',
    description: 'The creator has seat 0. A server with no room for it answers `ERR_OVERLOADED`.',
    access: 'player',
    cost: 6,
    body: z.strictObject({
      game: gameId,
      rules: rulesChoice.optional().describe("The default is the game's first preset."),
      opponent: z
        .enum(['bot', 'none'])
        .optional()
        .describe(
          '`bot` seats the house bot. `none` is solo play, in a game that has it. Left out, the match waits for a player.',
        ),
      botLevel: z
        .enum(BOT_LEVELS)
        .optional()
        .describe('With the house bot. The default is `normal`.'),
      private: z
        .boolean()
        .optional()
        .describe(
          'Keeps the match out of the lobby. Its id lets people watch, and joining needs the `invite`.',
        ),
      open: z
        .boolean()
        .optional()
        .describe('Shows everyone what a game hides during a battle, such as the hands in Towers.'),
      tickMs: tickMs.optional(),
      prepareSeconds: prepareSeconds
        .optional()
        .describe(
          'The time to submit once both seats are taken. The default is 300, or 3600 against the bot.',
        ),
      bestOf: bestOfSchema.optional().describe('The default is 1.'),
    }),
    reply: z.object({
      matchId: z.string(),
      invite: z
        .string()
        .optional()
        .describe('The code that the other player needs to join a private match.'),
    }),
  },
  'match:join': {
    summary: 'Take the free seat of a match',
    description: 'A repeat is `ok` in any phase.',
    access: 'player',
    isMove: true,
    idempotent: true,
    body: aboutMatch.extend({
      invite: z.string().max(64).optional().describe('Needed for a private match.'),
    }),
    reply: z.object({ seat: seatSchema }),
  },
  'match:submit': {
    summary: 'Submit a loadout',
    description:
      'Allowed from taking a seat until both seats are ready. The last one counts, and repeating the last one is `ok` in any phase.',
    access: 'player',
    isMove: true,
    idempotent: true,
    body: aboutMatch.extend({ loadout }),
    reply: emptyReply,
  },
  'match:input': {
    summary: 'Send a live input during a battle',
    description:
      "`ok` means that the input is well formed. The rules judge it at the next tick, and the player's view then reports the result: see `Receipt`.",
    access: 'player',
    isMove: true,
    body: aboutMatch.extend({
      seq: z.int().min(0).describe("Must be higher than that of the seat's last input."),
      input,
    }),
    reply: z.object({
      queued: z
        .boolean()
        .describe('False if the input was dropped because its `seq` was not higher than the last.'),
    }),
  },
  'match:decide': {
    summary: 'Make a decision in a turn',
    description:
      '`ok` means that it is stored. It stays secret, and the last one counts, until the turn ends. Repeating the one that counted is `ok` at any later time.',
    access: 'player',
    isMove: true,
    idempotent: true,
    body: aboutMatch.extend({ turn: turnNumber, decision }),
    reply: emptyReply,
  },
  'match:return': {
    summary: 'Ask to be waited for again',
    description:
      'For a player who is `away`. Connecting, deciding and saving a draft for a turn do the same.',
    access: 'player',
    idempotent: true,
    body: aboutMatch,
    reply: emptyReply,
  },
  'match:leave': {
    summary: 'Leave a match',
    description:
      'Before the battle this frees the seat, or forfeits if the match is `binding`. During the battle it resigns.',
    access: 'player',
    body: aboutMatch,
    reply: emptyReply,
  },
  'match:rematch': {
    summary: 'Offer or accept a rematch of a finished match',
    description:
      'The first player to ask creates a match with the same settings, and the second joins it.',
    access: 'player',
    cost: 6,
    idempotent: true,
    body: aboutMatch,
    reply: z.object({ matchId: z.string().describe('The id of the rematch.') }),
  },
  'match:decline': {
    summary: 'Decline a rematch that is offered to the caller',
    description: '`matchId` is the id of the rematch.',
    access: 'player',
    idempotent: true,
    body: aboutMatch,
    reply: emptyReply,
  },
  'match:pause': {
    summary: 'Pause a practice battle',
    description:
      'For a solo game, or a battle against the house bot outside a tournament. Input is rejected meanwhile. A turn cannot be paused.',
    access: 'player',
    idempotent: true,
    body: aboutMatch,
    reply: emptyReply,
  },
  'match:resume': {
    summary: 'Resume a paused battle',
    description: 'A battle with live input goes on after a countdown.',
    access: 'player',
    idempotent: true,
    body: aboutMatch,
    reply: emptyReply,
  },
  'match:watch': {
    summary: 'Get a match, and subscribe to its events',
    access: 'anyone',
    idempotent: true,
    body: aboutMatch,
    reply: z.object({
      match: matchSchema,
      own: ownSeatSchema.nullable().describe('Null unless the caller has a seat.'),
      spectators: z.int(),
    }),
  },
  'match:unwatch': {
    summary: 'Unsubscribe from a match',
    access: 'anyone',
    body: aboutMatch,
    reply: emptyReply,
  },
} satisfies Record<string, SocketRequest>;
