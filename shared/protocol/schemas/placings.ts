import { z } from 'zod';
import { timestamp } from './common.ts';
import { listedTournamentSchema } from './tournament.ts';

/** How many of a player's tournaments are read, and how many placings are listed. */
export const MAX_PLACINGS = 200;

export const pastTournamentSchema = listedTournamentSchema
  .extend({
    entrants: z.int().describe('How many it placed: all but the removed.'),
    playedAt: timestamp.describe('When it started.'),
    seasonId: z.string().nullable(),
    champion: z.string().nullable().describe('A name. Null if no match was won or drawn.'),
    championIsBot: z.boolean(),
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

const placingSchema = pastTournamentSchema.extend({
  rank: z.int().describe("As in the tournament's standings, so house bots take places too."),
  trophy: z.boolean().describe('One of the first three, and above at least one other person.'),
});

export const placingsSchema = z
  .object({
    placings: z
      .array(placingSchema)
      .describe(
        `The finished tournaments that placed the player, newest first. At most ${MAX_PLACINGS}.`,
      ),
    trophies: z
      .tuple([z.int(), z.int(), z.int()])
      .describe('How many trophies they have for a first, a second and a third place.'),
    versusCaller: z
      .object({ wins: z.int(), draws: z.int(), losses: z.int() })
      .nullable()
      .describe(
        "The player's battles against the caller in any game, private ones too. `wins` are the player's. Null without a caller, or for their own.",
      ),
  })
  .meta({ id: 'Placings' });
