import { z } from 'zod';
import { FORMATS, LANGUAGES, SEEDINGS } from '../enums.ts';
import { bestOfSchema, rulesSchema, serverNow, startSchema, timestamp, wording } from './common.ts';
import { replayFileSchema } from './replay.ts';

export const formatSchema = z.enum(FORMATS).meta({
  id: 'Format',
  description:
    '`single` and `double` are single and double elimination. `continuous` has no rounds: for a set time, whoever is free is paired again.',
});

export const seedingSchema = z.enum(SEEDINGS).meta({
  id: 'Seeding',
  description:
    "How the entrants are ordered for the draw. `season` goes by a season's table, and then by rating.",
});

export const languageSchema = z
  .enum(LANGUAGES)
  .nullable()
  .describe('The language of the projector and the overlay. With null, each screen uses its own.');

export const bracketSchema = z.enum(['main', 'losers', 'final', 'cut']).meta({
  id: 'Bracket',
  description:
    '`losers` and `final` belong to double elimination. `cut` is the knockout after a Swiss or a continuous event.',
});

export const criterionSchema = z
  .enum(['points', 'wins', 'buchholz', 'headToHead', 'sonnebornBerger', 'games'])
  .meta({
    id: 'Criterion',
    description: 'A score by which the standings are ordered. `games` is the game difference.',
  });

export const tournamentSettingsSchema = z.object({
  name: z.string(),
  game: z.string(),
  rules: rulesSchema,
  format: formatSchema,
  bestOf: bestOfSchema,
  rounds: z
    .int()
    .nullable()
    .describe('The rounds of a Swiss. If the server chooses, it is null until the start.'),
  minutes: z.int().nullable().describe('How long a continuous event pairs. Null in other formats.'),
  topCut: z
    .int()
    .describe(
      'How many entrants go on from a Swiss or a continuous event to a knockout, or 0 for none.',
    ),
  seeding: seedingSchema,
  prepareSeconds: z.number().describe('The time to submit a loadout for each game.'),
  breakSeconds: z.number().describe('The break between two batches of pairings.'),
  tickMs: z
    .int()
    .nullable()
    .describe("A fixed time between ticks, or null for the game's own pace."),
  private: z.boolean().describe('The lobby lists neither the tournament nor its matches.'),
  together: z.boolean().describe('The battles of a batch start at once, after a countdown.'),
  rated: z.boolean().describe('Games between two people change their ratings.'),
  startsAt: timestamp
    .nullable()
    .describe('When it starts by itself, or null if it waits for its organiser.'),
  seasonId: z.string().nullable().describe('The season of which it is a night.'),
  language: languageSchema,
});

export const entrantStandingSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    rank: z.int().describe('From 1. No two entrants share a rank.'),
    seed: z.int(),
    cutSeed: z
      .int()
      .optional()
      .describe(
        'Only for an entrant of a top cut: their seed in it, which is their rank before it.',
      ),
    status: z
      .enum(['in', 'out', 'left', 'removed'])
      .describe('`out` is knocked out, `left` withdrew, and `removed` was removed or banned.'),
    bot: z.boolean(),
    online: z.boolean(),
    wins: z.int(),
    draws: z.int(),
    losses: z.int(),
    byes: z.int(),
    cut: z
      .object({ wins: z.int(), losses: z.int(), byes: z.int() })
      .describe(
        'How many of the wins, losses and byes come from a top cut, which earns no points.',
      ),
    scores: z.partialRecord(criterionSchema, z.number()),
    streak: z
      .int()
      .optional()
      .describe(
        'Only in a continuous event: wins in a row. From 2 on, the next result counts double.',
      ),
    onBreak: z
      .enum(['chosen', 'missed'])
      .optional()
      .describe(
        'Only while the entrant of a continuous event is not being paired: by choice, or after missing a match.',
      ),
    memberId: z
      .string()
      .optional()
      .describe("Only in a season's night: the member whom they entered as."),
    formerPlayerIds: z
      .array(z.string())
      .describe('The players who held this entry before a seat code moved it.'),
  })
  .meta({ id: 'EntrantStanding' });

export const causeSchema = z
  .enum(['play', 'seed', 'no-show', 'withdrawal', 'organiser', 'bye'])
  .meta({
    id: 'Cause',
    description: 'What decided a pairing. With `seed`, the higher seed advanced from a tie.',
  });

const side = z.string().nullable();

export const pairingSchema = z
  .object({
    id: z.string(),
    bracket: bracketSchema,
    round: z.int().describe('From 1 in each bracket.'),
    slot: z.int().describe('From 1 in each round.'),
    session: z
      .int()
      .describe('The number of the batch of pairings in which it started, or 0 if it has not.'),
    status: z.enum(['pending', 'playing', 'won', 'drawn', 'forfeit', 'bye']),
    playerIds: z.array(z.string()).describe('The players who are known so far.'),
    sides: z
      .tuple([side, side])
      .describe('Player ids by seat, with null for a side that is empty or not known yet.'),
    wins: z
      .tuple([z.int(), z.int()])
      .describe(
        'Games won, by seat. A forfeit gives the other side every game that it still needed.',
      ),
    matchIds: z.array(z.string()),
    winnerId: z.string().nullable(),
    cause: causeSchema.nullable(),
    forfeitedBy: z
      .array(z.string())
      .describe(
        'The pairing is a loss for each of these players, even for one who advances as the higher seed.',
      ),
    points: z
      .tuple([z.number(), z.number()])
      .optional()
      .describe('Only for a decided pairing of a continuous event: what each side earned.'),
    picks: z
      .tuple([z.int(), z.int()])
      .optional()
      .describe('Only once someone has predicted it: how many picked each side.'),
    live: z
      .object({
        matchId: z.string(),
        deadline: timestamp.nullable(),
        waitingFor: z
          .array(z.string())
          .describe('The players whose loadout, or whose decision in a turn, is awaited.'),
        turn: z.int().optional().describe('Only while a turn is open: its number.'),
        start: startSchema.optional(),
        isSwapped: z.boolean().describe('The first of `sides` has seat 1 in this game.'),
      })
      .nullable()
      .describe('The game in progress.'),
  })
  .meta({ id: 'Pairing', description: 'A meeting of two entrants, of one or more games.' });

export const predictorSchema = z
  .object({
    playerId: z.string(),
    name: z.string(),
    correct: z.int(),
    decided: z
      .int()
      .describe('How many of their predictions count. One for a forfeited pairing does not.'),
  })
  .meta({ id: 'Predictor' });

export const tournamentSchema = tournamentSettingsSchema
  .extend({
    id: z.string(),
    phase: z.enum(['open', 'running', 'paused', 'finished']),
    organiserIds: z.array(z.string()),
    address: z
      .string()
      .nullable()
      .describe('The base of the join link, if the organiser chose one.'),
    session: z
      .int()
      .describe(
        'How many batches of pairings have started. The pairings of a batch are played at the same time.',
      ),
    nextAt: timestamp
      .nullable()
      .describe('When the break ends. Null during play and while paused.'),
    endsAt: timestamp
      .nullable()
      .describe(
        'When a continuous event stops pairing. Null before its start, while paused, once time is up, and in other formats.',
      ),
    timeUp: z
      .boolean()
      .describe('A continuous event has stopped pairing. Matches that have begun still count.'),
    held: z
      .boolean()
      .describe('An organiser holds the start, of the tournament or of its next battles.'),
    featuredMatchId: z
      .string()
      .nullable()
      .describe(
        'The latest game of the undecided pairing that an organiser chose to show, or null if the projector chooses.',
      ),
    predictors: z
      .array(predictorSchema)
      .describe('The best three who have been right at least once, best first.'),
    now: serverNow,
    endedEarly: z.boolean(),
    championId: z
      .string()
      .nullable()
      .describe('Null until the end, and after it if no match was won or drawn.'),
    lastRounds: z
      .partialRecord(bracketSchema, z.int())
      .describe('The number of the last round of each bracket that has been drawn.'),
    scoringVersion: z
      .literal([1, 2])
      .describe(
        '1 for a tournament that finished under the first release, whose standings it keeps.',
      ),
    criteria: z
      .array(criterionSchema)
      .describe(
        'What orders the standings, most important first. The seed breaks any tie that remains.',
      ),
    standings: z.array(entrantStandingSchema),
    pairings: z.array(pairingSchema),
    log: z
      .array(z.object({ at: timestamp, text: z.string().describe('In English.'), ...wording }))
      .describe('What the organisers have done, newest last.'),
  })
  .meta({ id: 'Tournament', description: 'Everyone gets the same one, and it holds no secret.' });

export const listedTournamentSchema = tournamentSchema
  .pick({
    id: true,
    name: true,
    game: true,
    format: true,
    phase: true,
    rated: true,
    startsAt: true,
  })
  .extend({ entrants: z.int() })
  .meta({ id: 'ListedTournament' });

export const tournamentFileSchema = z
  .object({
    format: z.literal('muster-tournament'),
    version: z.literal(1),
    tournament: tournamentSchema,
    replays: z.array(replayFileSchema).describe('One for each finished game.'),
  })
  .meta({ id: 'TournamentFile' });
