import { z } from 'zod';
import { BOT_LEVELS } from '../engine/game.ts';
import { MAX_ENTRANTS } from '../tournaments/formats.ts';
import type { SocketRequest } from './descriptors.ts';
import { emptyReply } from './schemas/common.ts';
import { id, playerName } from './schemas/fields.ts';
import { settingsRequest as settings } from './schemas/tournament-settings.ts';
import { languageSchema, seedingSchema, tournamentSchema } from './schemas/tournament.ts';

const aboutTournament = z.strictObject({ tournamentId: id });
const aboutEntrant = aboutTournament.extend({ playerId: id });

const key = z
  .string()
  .describe(
    'The secret with which another player or device becomes an organiser, by `tournament:claim`.',
  );
const createdReply = z.object({ tournamentId: z.string(), key });
const tournamentReply = z.object({ tournament: tournamentSchema });

export const tournamentRequests = {
  'tournament:create': {
    summary: 'Create a tournament',
    description: 'The caller becomes its organiser.',
    access: 'player',
    cost: 101,
    body: settings,
    reply: createdReply,
  },
  'tournament:join': {
    summary: 'Enter a tournament',
    description:
      "A repeat is `ok` in any phase. In a season's night, a player who has checked in enters as that member, and takes over the member's entry if another device has it.",
    access: 'player',
    cost: 21,
    idempotent: true,
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:leave': {
    summary: 'Leave a tournament',
    description: 'After the start, the caller withdraws.',
    access: 'player',
    cost: 201,
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:break': {
    summary: 'Take a break from a continuous event, or come back',
    description: 'A match in play goes on, and the points stay.',
    access: 'player',
    cost: 21,
    idempotent: true,
    body: aboutTournament.extend({ onBreak: z.boolean() }),
    reply: emptyReply,
  },
  'tournament:predict': {
    summary: 'Predict the winner of a pairing',
    description:
      'For any player outside that pairing, from when both sides are known until its first battle starts. The last prediction counts.',
    access: 'player',
    idempotent: true,
    body: aboutTournament.extend({ pairingId: id, winnerId: id }),
    reply: emptyReply,
  },
  'tournament:watch': {
    summary: 'Get a tournament, and subscribe to its changes',
    access: 'anyone',
    cost: 11,
    idempotent: true,
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:unwatch': {
    summary: 'Unsubscribe from a tournament',
    access: 'anyone',
    body: aboutTournament,
    reply: emptyReply,
  },
  'tournament:claim': {
    summary: "Use an organiser's key or a seat code",
    description:
      'The key makes the caller an organiser too, as one of the latest 10. A seat code gives the caller that entry and its draft, and the same player may send it again.',
    access: 'player',
    cost: 21,
    idempotent: true,
    body: aboutTournament.extend({ code: z.string().max(200) }),
    reply: tournamentReply,
  },
  'tournament:edit': {
    summary: 'Change the settings before the start',
    description:
      'Settings that are left out stay as they are, except that a new `game` resets `rules` and `tickMs`, and a new `format` resets those of `rounds`, `minutes` and `topCut` that it does not have.',
    access: 'organiser',
    cost: 101,
    body: settings
      .omit({ seasonId: true })
      .partial()
      .extend({
        ...aboutTournament.shape,
        rounds: settings.shape.rounds.nullable().describe('Null lets the server choose again.'),
        tickMs: settings.shape.tickMs.nullable().describe("Null restores the game's own pace."),
        startsAt: settings.shape.startsAt
          .nullable()
          .describe('Null leaves the start to the organiser.'),
      }),
    reply: tournamentReply,
  },
  'tournament:start': {
    summary: 'Make the draw and start the first batch of pairings',
    access: 'organiser',
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:seed': {
    summary: 'Choose the seeding before the start',
    access: 'organiser',
    body: aboutTournament.extend({
      seeding: seedingSchema,
      playerIds: z
        .array(id)
        .max(MAX_ENTRANTS)
        .optional()
        .describe('With `manual`, these entrants come first, in this order.'),
    }),
    reply: tournamentReply,
  },
  'tournament:addBots': {
    summary: 'Enter house bots',
    access: 'organiser',
    cost: 201,
    body: aboutTournament.extend({
      count: z.int().min(1).max(MAX_ENTRANTS),
      botLevel: z.enum(BOT_LEVELS).optional(),
    }),
    reply: tournamentReply,
  },
  'tournament:rename': {
    summary: 'Rename an entrant in this tournament only',
    description: 'A name that is taken gets a number.',
    access: 'organiser',
    body: aboutEntrant.extend({ name: playerName }),
    reply: tournamentReply,
  },
  'tournament:remove': {
    summary: 'Remove an entrant',
    access: 'organiser',
    body: aboutEntrant,
    reply: tournamentReply,
  },
  'tournament:removePredictor': {
    summary: 'Keep a player out of `predictors`, such as one with a rude name',
    access: 'organiser',
    body: aboutEntrant.extend({ removed: z.boolean().describe('False undoes it.') }),
    reply: tournamentReply,
  },
  'tournament:reinstate': {
    summary: 'Bring back an entrant who left or was removed',
    access: 'organiser',
    body: aboutEntrant,
    reply: tournamentReply,
  },
  'tournament:seatCode': {
    summary: 'Get a code that moves an entry to another player',
    description:
      "The code is good for one `tournament:claim`, which changes the entrant's `playerId`. The entry's name then belongs to the new player. The old player keeps everything else, and cannot enter again.",
    access: 'organiser',
    body: aboutEntrant,
    reply: z.object({ code: z.string() }),
  },
  'tournament:addTime': {
    summary: 'Add time to every deadline and break',
    description:
      'While every match is in battle or waits for its start there is none, and the reply is `ERR_WRONG_PHASE`.',
    access: 'organiser',
    body: aboutTournament.extend({ seconds: z.number().min(1).max(3600) }),
    reply: tournamentReply,
  },
  'tournament:pause': {
    summary: 'Stop the clocks of deadlines and breaks',
    description: 'Battles go on.',
    access: 'organiser',
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:resume': {
    summary: 'Restart the clocks of deadlines and breaks',
    access: 'organiser',
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:feature': {
    summary: 'Choose the match that the projector shows',
    description:
      'The choice lasts until its pairing is decided. Where battles run one at a time, it goes first.',
    access: 'organiser',
    idempotent: true,
    body: aboutTournament.extend({
      matchId: id.nullable().describe('Null gives the choice back to the projector.'),
    }),
    reply: tournamentReply,
  },
  'tournament:hold': {
    summary: 'Hold the next start, or release it',
    description:
      'While it is held, no match begins its first battle and `startsAt` does not start the tournament. Clocks run on. A countdown follows the release.',
    access: 'organiser',
    idempotent: true,
    body: aboutTournament.extend({ held: z.boolean() }),
    reply: tournamentReply,
  },
  'tournament:correct': {
    summary: 'Set the result of a pairing that has started',
    access: 'organiser',
    body: aboutTournament.extend({
      pairingId: id,
      winnerId: id.nullable().describe('Null is a draw.'),
    }),
    reply: tournamentReply,
  },
  'tournament:end': {
    summary: 'End a tournament early',
    access: 'organiser',
    body: aboutTournament,
    reply: tournamentReply,
  },
  'tournament:address': {
    summary: 'Choose the address in the join link and its QR code',
    access: 'organiser',
    body: aboutTournament.extend({
      address: z
        .string()
        .max(2000)
        .nullable()
        .describe('One of the `addresses` of `GET /api/server`, or null for the default.'),
    }),
    reply: tournamentReply,
  },
  'tournament:setLanguage': {
    summary: 'Choose the language of the projector and the overlay, in any phase',
    access: 'organiser',
    idempotent: true,
    body: aboutTournament.extend({ language: languageSchema }),
    reply: tournamentReply,
  },
  'tournament:key': {
    summary: "Replace the organiser's key",
    description:
      'This also cancels the seat codes, and makes the caller the only organiser, apart from those of its season.',
    access: 'organiser',
    body: aboutTournament,
    reply: z.object({ key }),
  },
  'tournament:clone': {
    summary: 'Create an empty tournament with the same settings',
    description: 'The copy belongs to no season. `season:nextNight` makes one that does.',
    access: 'organiser',
    cost: 201,
    body: aboutTournament,
    reply: createdReply,
  },
  'tournament:rehearse': {
    summary: 'Create a trial run of a tournament',
    description: 'The copy is private, quick, full of bots and already started.',
    access: 'organiser',
    cost: 501,
    body: aboutTournament.extend({
      name: settings.shape.name
        .optional()
        .describe("The default is `Rehearsal: ` and the tournament's name."),
    }),
    reply: createdReply,
  },
  'tournament:delete': {
    summary: 'Delete a tournament',
    description: 'The links to its finished matches keep working.',
    access: 'organiser',
    body: aboutTournament,
    reply: emptyReply,
  },
} satisfies Record<string, SocketRequest>;
