import { z } from 'zod';
import {
  bestOfSchema,
  errorSchema,
  outcomeSchema,
  rulesSchema,
  seatSchema,
  serverNow,
  startSchema,
  timestamp,
} from './common.ts';

export const phaseSchema = z.enum(['waiting', 'preparing', 'running', 'finished', 'aborted']).meta({
  id: 'Phase',
  description:
    '`waiting` for a second player, `preparing` loadouts, `running` the battle, `finished` with a result, or `aborted` without one.',
});

export const abortReasonSchema = z
  .enum(['left', 'abandoned', 'no-show', 'error', 'cancelled', 'declined'])
  .meta({
    id: 'AbortReason',
    description:
      "`left`: everybody left. `abandoned`: a player stayed offline. `no-show`: neither side was ready in time. `error`: the game's code threw. `cancelled`: by its tournament or the operator. `declined`: the rematch was declined.",
  });

export const seatRatingSchema = z
  .object({
    value: z.number().describe('The rating before the match.'),
    provisional: z.boolean().describe('The player has too few recent games for a reliable rating.'),
    change: z.number().nullable().describe('Null until there is a result.'),
  })
  .meta({ id: 'SeatRating' });

export const occupantSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    ready: z.boolean().describe('The player has submitted a loadout.'),
    online: z.boolean(),
    away: z
      .literal(true)
      .optional()
      .describe(
        'The player has missed two turns in a row, and is not waited for until they return.',
      ),
    bot: z.boolean().describe('The house bot plays this seat.'),
    rating: seatRatingSchema.nullable().describe('Null unless the match is rated.'),
  })
  .meta({ id: 'Occupant', description: 'The player in a seat.' });

export const seriesSchema = z
  .object({
    bestOf: bestOfSchema,
    number: z.int().describe('Which game this is, from 1.'),
    wins: z
      .tuple([z.int(), z.int()])
      .describe(
        "By seat, including this game's result. A forfeit loses every game that was still needed.",
      ),
    over: z.boolean(),
    winner: seatSchema.nullable().describe('Null while the series goes on, and if it ends tied.'),
    firstId: z
      .string()
      .describe('The id of the first game. The chat messages of every game carry it.'),
    nextId: z
      .string()
      .nullable()
      .describe(
        "The next game, which opens with this one's result. Null until then, and in a tournament.",
      ),
  })
  .meta({ id: 'Series' });

export const receiptSchema = z
  .object({
    seq: z
      .int()
      .nullable()
      .describe(
        "The `seq` of the player's last input that a tick has applied. Null before the first.",
      ),
    refusal: errorSchema.nullable().describe('Why the rules rejected that input, or null.'),
  })
  .meta({
    id: 'Receipt',
    description: "Two fields that are added to a player's own view in a game with live input.",
  });

export const viewSchema = z.unknown().meta({
  id: 'View',
  description:
    "The complete state of a battle at one tick, as far as the receiver may see it. Each game's page gives its form. In a game with live input, a player's own view also has the fields of `Receipt`.",
});

export const turnSchema = z
  .object({
    number: z.int(),
    waitingFor: z
      .array(seatSchema)
      .describe('The seats that have yet to decide, apart from any that is `away`.'),
    offer: z.unknown().describe("What there is to decide about. Each game's page gives its form."),
  })
  .meta({ id: 'Turn', description: 'A stop in a running match, for secret decisions.' });

export const matchSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    rules: rulesSchema,
    phase: phaseSchema,
    seats: z.array(occupantSchema.nullable()).describe('Null is an empty seat.'),
    private: z.boolean().describe('It is not listed in the lobby, and joining needs the invite.'),
    reservedFor: z
      .array(z.string())
      .nullable()
      .describe('In a rematch, the ids of the only players who may join.'),
    inviteeOnline: z
      .boolean()
      .optional()
      .describe('While a rematch is on offer: whether the invited player is online.'),
    deadline: timestamp
      .nullable()
      .describe('When the time to submit a loadout, or to decide in a turn, ends.'),
    start: startSchema.optional(),
    turn: turnSchema.nullable().describe('Null unless the match waits for decisions.'),
    now: serverNow,
    tickMs: z
      .int()
      .nullable()
      .describe("A fixed time between ticks, or null for the game's own pace."),
    setup: z.unknown().describe('The public part of the loadouts. Null until the battle starts.'),
    tick: z.int(),
    view: viewSchema.describe('Null until the battle starts.'),
    outcome: outcomeSchema.nullable(),
    abortReason: abortReasonSchema.nullable(),
    rematchId: z.string().nullable().describe('The rematch, once a player has asked for one.'),
    quick: z.boolean().describe('A queue paired the players.'),
    rated: z.boolean(),
    binding: z.boolean().describe('The seats are fixed, so leaving before the battle forfeits.'),
    series: seriesSchema.nullable().describe('Null for a single game.'),
    tournamentId: z.string().nullable(),
    paused: z
      .boolean()
      .describe('Paused by its tournament or by `match:pause`. The deadline is null meanwhile.'),
    resumeAt: timestamp
      .nullable()
      .describe(
        'A battle with live input waits until then: at its start, and after a pause or an outage.',
      ),
    relayed: z
      .boolean()
      .describe('An outside judge runs it, and this server only shows and records it.'),
    solo: z.boolean().describe('It has one seat, and an outcome with `winner: null` is a loss.'),
  })
  .meta({ id: 'Match' });

export const ownSeatSchema = z
  .object({
    matchId: z.string(),
    seat: seatSchema,
    loadout: z.unknown().describe('The submitted loadout, or null.'),
    decision: z
      .unknown()
      .optional()
      .describe('Only while a turn is open: the decision made in it, if any.'),
    standby: z
      .unknown()
      .describe(
        "The fallback loadout, which fights if none is submitted by the deadline: the player's draft, or else their loadout from the last game. In a turn it is the fallback decision: their latest draft, or else the game's default. Null if there is none.",
      ),
    invite: z
      .string()
      .nullable()
      .describe('The code that the other player needs to join a private match.'),
  })
  .meta({ id: 'OwnSeat', description: 'What only the player in a seat may know.' });

export const rematchOfferSchema = z
  .object({
    matchId: z.string().describe('The id of the rematch.'),
    game: z.string(),
    from: z
      .string()
      .nullable()
      .describe('The name of the player who asks. Null once the offer no longer stands.'),
  })
  .meta({ id: 'RematchOffer' });

export const recentResultSchema = matchSchema
  .pick({ game: true, tournamentId: true, outcome: true, abortReason: true, series: true })
  .extend({
    matchId: z.string(),
    endedAt: timestamp,
    seat: seatSchema.describe("The caller's seat."),
    opponent: z.string().describe("The opponent's name."),
  })
  .meta({
    id: 'RecentResult',
    description: "How one of a player's matches against another person, or in a tournament, ended.",
  });
