import { z } from 'zod';
import type { HttpRoute } from './descriptors.ts';
import { MAX_TITLE_LENGTH } from './limits.ts';
import { loadout, rulesChoice, visibleText } from './schemas/fields.ts';
import {
  armySchema,
  attemptSchema,
  challengeSchema,
  coursePuzzleSchema,
  dailyPuzzleSchema,
  dailyStandingsSchema,
  puzzleProgressSchema,
  puzzleSchema,
  puzzleSummarySchema,
} from './schemas/puzzle.ts';

const army = loadout.describe('An army, as an object or as text.');

export const puzzleRoutes = {
  'GET /api/puzzles': {
    summary: 'List the course of puzzles, in order',
    access: 'anyone',
    reply: z.array(coursePuzzleSchema),
  },
  'GET /api/puzzles/daily': {
    summary: "Get today's puzzle",
    access: 'anyone',
    reply: dailyPuzzleSchema,
  },
  'GET /api/puzzles/:id': {
    summary: 'Get a puzzle of the course, a daily puzzle or a challenge',
    description: "A daily puzzle's id is `daily-` and its date. In any route, `daily` is today's.",
    access: 'anyone',
    reply: puzzleSchema,
  },
  'GET /api/puzzles/:id/solution': {
    summary: 'Get an army that wins at par',
    description: 'The status is 409 for a daily puzzle until its day is over.',
    access: 'anyone',
    reply: z.object({ army: armySchema }),
  },
  'GET /api/puzzles/:id/standings': {
    summary: "Get a daily puzzle's table",
    access: 'optional-player',
    reply: dailyStandingsSchema,
  },
  'POST /api/puzzles/:id/attempts': {
    summary: "Fight an army against a puzzle's enemy",
    description:
      "An illegal army is an error, and no attempt. A repeat of the caller's last army is not counted again, so it is safe to send again.",
    access: 'player',
    cost: 2,
    body: z.strictObject({ army }),
    reply: attemptSchema,
  },
  'POST /api/puzzles/challenges': {
    summary: 'Make a puzzle of an army',
    description:
      'The server searches for a market that can beat it, and answers `ERR_UNBEATEN` if it finds none. The same request from the same player gives the same challenge.',
    access: 'player',
    cost: 30,
    body: z.strictObject({
      army,
      loser: loadout
        .optional()
        .describe("An army that lost to it. The market's spare places go to its items."),
      name: visibleText(MAX_TITLE_LENGTH).optional(),
      rules: rulesChoice.optional().describe('Rules of Armies. Only `items` and `bans` count.'),
    }),
    status: 201,
    reply: challengeSchema,
  },
  'GET /api/me/puzzles': {
    summary: "Get the caller's progress in the course, and their streak",
    access: 'player',
    reply: puzzleSummarySchema.extend({
      course: z.array(puzzleProgressSchema).describe('Only puzzles with an attempt.'),
    }),
  },
  'GET /api/me/puzzles/:id': {
    summary: "Get the caller's attempts at one puzzle",
    access: 'player',
    reply: puzzleProgressSchema,
  },
} satisfies Record<string, HttpRoute>;
