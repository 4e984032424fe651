import { z } from 'zod';
import { timestamp } from './common.ts';
import { listedTournamentSchema } from './tournament.ts';

export const pastTournamentSchema = listedTournamentSchema
  .extend({
    playedAt: timestamp.describe('When it started.'),
    seasonId: z.string().nullable(),
    champion: z.string().nullable().describe('A name. Null if no match was won or drawn.'),
  })
  .meta({ id: 'PastTournament' });

export const pastTournamentsSchema = z
  .object({
    tournaments: z.array(pastTournamentSchema).describe('At most 20, newest first.'),
    next: z
      .string()
      .nullable()
      .describe('Pass it as `before` for the next page. Null on the last page.'),
  })
  .meta({ id: 'PastTournaments' });

export const placingsSchema = z
  .object({
    placings: z
      .array(pastTournamentSchema.extend({ rank: z.int() }))
      .describe('The finished tournaments that placed the player, newest first.'),
    trophies: z
      .tuple([z.int(), z.int(), z.int()])
      .describe('How many first, second and third places they have.'),
    versusCaller: z
      .object({ wins: z.int(), draws: z.int(), losses: z.int() })
      .nullable()
      .describe("The player's games against the caller. Null without a caller, or for their own."),
  })
  .meta({ id: 'Placings' });
