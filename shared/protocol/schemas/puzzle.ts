import { z } from 'zod';
import { serverNow, timestamp } from './common.ts';

export const armySchema = z
  .object({ units: z.array(z.object({ name: z.string(), items: z.array(z.string()) })) })
  .meta({ id: 'Army', description: 'An army of the game Armies. Its first unit is in front.' });

const itemSchema = z.object({
  name: z.string(),
  att: z.int(),
  def: z.int(),
  slots: z.int(),
  range: z.int(),
  radius: z.int(),
  price: z.int().optional(),
});

const puzzleFields = z.object({
  id: z.string(),
  name: z.string(),
  enemy: armySchema,
  market: z
    .array(z.string())
    .describe('The items on sale, with repeats: at most 8, or 10 in a challenge that needs them.'),
  par: z.int().describe('The lowest cost that wins.'),
});

export const coursePuzzleSchema = puzzleFields
  .extend({
    kind: z.literal('course'),
    chapter: z.string(),
    isTutorial: z.boolean(),
    idea: z.string().describe('The rule that it teaches, or the problem that it sets.'),
    hint: z.string(),
  })
  .meta({ id: 'CoursePuzzle' });

export const dailyPuzzleSchema = puzzleFields
  .extend({
    kind: z.literal('daily'),
    date: z.string().describe("As in `2026-12-31`, in the server's time zone."),
    previousId: z.string().describe('The id of the puzzle of the day before.'),
    endsAt: timestamp.describe('From then on its table is final and its solution is public.'),
    now: serverNow,
  })
  .meta({ id: 'DailyPuzzle' });

export const challengeSchema = puzzleFields
  .extend({
    kind: z.literal('challenge'),
    name: z.string().describe('Empty unless its maker gave it one.'),
    items: z
      .array(itemSchema)
      .optional()
      .describe('Only with a custom item table: the items of the enemy and the market.'),
  })
  .meta({ id: 'Challenge' });

export const puzzleSchema = z
  .discriminatedUnion('kind', [coursePuzzleSchema, dailyPuzzleSchema, challengeSchema])
  .meta({ id: 'Puzzle' });

const stars = z.int().describe('0 without a win, 1 for a win, 2 close to par, and 3 at par.');

export const puzzleProgressSchema = z
  .object({
    puzzleId: z.string(),
    attempts: z.int(),
    firstStars: z.array(z.int()).describe('The stars of each of the first 20 attempts.'),
    best: z
      .object({
        cost: z.int(),
        stars,
        attempts: z.int().describe('The attempts up to this one.'),
        army: armySchema,
      })
      .nullable()
      .describe('The first win at the lowest cost.'),
  })
  .meta({ id: 'PuzzleProgress', description: "A player's attempts at one puzzle." });

export const attemptSchema = z.object({
  won: z.boolean().describe('A draw is no win.'),
  cost: z.int(),
  stars,
  progress: puzzleProgressSchema
    .nullable()
    .describe("With this attempt. Null if it did not count, because the puzzle's day is over."),
});

export const puzzleSummarySchema = z
  .object({
    solved: z.int().describe('Puzzles of the course.'),
    total: z.int().describe('The length of the course.'),
    stars: z.int().describe('In the course.'),
    dailySolved: z.int(),
    streak: z.int().describe('Daily puzzles won in a row, up to today or yesterday.'),
    longestStreak: z.int(),
  })
  .meta({ id: 'PuzzleSummary' });

const dailyStandingSchema = z
  .object({
    rank: z.int().describe('Shared by players with the same cost and attempts.'),
    playerId: z.string(),
    name: z.string(),
    cost: z.int(),
    stars,
    attempts: z.int().describe('The attempts up to the first win at that cost.'),
  })
  .meta({ id: 'DailyStanding' });

export const dailyStandingsSchema = z
  .object({
    standings: z.array(dailyStandingSchema).describe('The first 50, by cost and then attempts.'),
    count: z.int().describe('All the players who have won.'),
    own: dailyStandingSchema.nullable().describe("The caller's, if they have won."),
  })
  .meta({ id: 'DailyStandings' });
