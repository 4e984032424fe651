import { z } from 'zod';
import { outcomeSchema, presetName, seatSchema, timestamp } from './common.ts';
import { matchSchema, occupantSchema, seatRatingSchema } from './match.ts';
import { playerSchema } from './player.ts';
import { puzzleSummarySchema } from './puzzle.ts';

export const standingSchema = z
  .object({
    rating: z.number(),
    deviation: z.number().describe('The uncertainty of the Glicko-2 rating.'),
    provisional: seatRatingSchema.shape.provisional,
    wins: z.int(),
    draws: z.int(),
    losses: z.int(),
  })
  .meta({ id: 'Standing', description: "A player's rating and rated results in one game." });

export const leaderboardSchema = z
  .object({
    game: z.string(),
    rules: z.string().describe('The preset that is rated.'),
    players: z
      .array(playerSchema.extend({ ...standingSchema.shape, rank: z.int() }))
      .describe('The first 100.'),
    hasMore: z.boolean().describe('There are more ranked players than the list holds.'),
  })
  .meta({ id: 'Leaderboard' });

export const highScoresSchema = z
  .object({
    game: z.string(),
    rules: z.string().describe('The preset that counts.'),
    scores: z
      .array(
        z.object({
          rank: z.int(),
          matchId: z.string(),
          playerId: z.string(),
          name: z.string(),
          outcome: outcomeSchema,
          ticks: z.int(),
          endedAt: timestamp,
        }),
      )
      .describe('The ten best solo games.'),
  })
  .meta({ id: 'HighScores' });

export const scorePlaceSchema = z
  .object({
    rank: z.int().nullable().describe('Null below the first 1,000.'),
    personalBest: z.number().describe('The highest score of its player.'),
  })
  .meta({ id: 'ScorePlace', description: 'Where a solo game now ranks among the high scores.' });

export const placeSchema = scorePlaceSchema
  .nullable()
  .describe('Null unless it is a solo game that counts for the high scores.');

export const gameProfileSchema = z
  .object({
    game: z.string(),
    standing: standingSchema.nullable().describe('Null until the player has played a rated match.'),
    chart: z
      .array(z.object({ at: timestamp, rating: z.number() }))
      .describe('The rating before the oldest of the recent rated matches, and after each.'),
    favourites: z
      .array(z.object({ name: z.string(), count: z.int() }))
      .describe('What the player puts in their loadouts most often.'),
  })
  .meta({ id: 'GameProfile' });

export const profileSchema = playerSchema
  .extend({
    createdAt: timestamp,
    banned: z.boolean().describe('While this is true, the name is `Banned player`.'),
    games: z.array(gameProfileSchema),
    puzzles: puzzleSummarySchema,
  })
  .meta({ id: 'Profile' });

export const pastMatchSchema = matchSchema
  .pick({ id: true, game: true, private: true, rated: true, solo: true, outcome: true })
  .extend({
    rules: presetName,
    ticks: z.int(),
    endedAt: timestamp,
    place: placeSchema,
    seat: seatSchema.describe('The seat of the player whose history this is.'),
    seats: z.array(occupantSchema.pick({ playerId: true, name: true, bot: true, rating: true })),
  })
  .meta({ id: 'PastMatch' });

export const historySchema = z
  .object({
    matches: z.array(pastMatchSchema).describe('At most 20, newest first.'),
    next: z
      .string()
      .nullable()
      .describe('Pass it as `before` for the next page. Null on the last page.'),
  })
  .meta({ id: 'History' });
