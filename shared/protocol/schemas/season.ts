import { z } from 'zod';
import { timestamp } from './common.ts';
import { tournamentSchema } from './tournament.ts';

const team = z.string().nullable();

const ranks = z
  .array(z.int().nullable())
  .describe('The rank after each night that counts, oldest first. Null before the first points.');

export const memberSchema = z
  .object({ memberId: z.string(), name: z.string(), team })
  .meta({ id: 'Member' });

export const nightSchema = tournamentSchema
  .pick({ id: true, name: true, game: true, format: true, phase: true, startsAt: true })
  .extend({
    playedAt: timestamp.describe('When it started, or until then when it was created.'),
    counts: z.boolean().describe('It has finished with a champion.'),
    people: z.int().describe('How many people it placed. 0 unless it counts.'),
    podium: z
      .array(z.object({ name: z.string(), memberId: z.string().nullable(), bot: z.boolean() }))
      .describe(
        "The tournament's first three, with guests and house bots. Empty unless it counts.",
      ),
  })
  .meta({ id: 'Night', description: 'A tournament of a season.' });

export const memberStandingSchema = memberSchema
  .extend({
    points: z.int(),
    rank: z
      .int()
      .describe(
        'From 1. Equal points go to more first places, then more seconds and so on, and then to the better latest night. Only members without points share a rank.',
      ),
    ranks,
    deleted: z.boolean().describe('They deleted their data, so the name is `Deleted player`.'),
    playerId: z.string().nullable().describe('The player of their latest result, if any.'),
    results: z
      .array(
        z.object({
          tournamentId: z.string(),
          place: z.int().describe('Among people, so house bots are left out.'),
          points: z.int(),
          counted: z.boolean().describe('False if it is not among their best `counted` nights.'),
        }),
      )
      .describe('One for each night that placed them, oldest first.'),
  })
  .meta({ id: 'MemberStanding' });

export const teamStandingSchema = z
  .object({
    name: z.string(),
    points: z.int().describe('Its best three members of each night, over all nights.'),
    rank: z.int().describe('From 1. Teams with equal points share a rank.'),
    ranks,
    results: z.array(
      z.object({
        tournamentId: z.string(),
        points: z.int(),
        memberIds: z.array(z.string()).describe('The members who scored them.'),
      }),
    ),
  })
  .meta({ id: 'TeamStanding' });

export const seasonSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    counted: z.int().nullable().describe("How many of a member's best nights count. Null is all."),
    enrolsGuests: z
      .boolean()
      .describe('Guests become members when a night ends. True at first, until a roster is added.'),
    organiserIds: z.array(z.string()),
    closed: z.boolean(),
    championId: z
      .string()
      .nullable()
      .describe('The id of a member. Null until the season is closed, or if nobody has points.'),
    tournaments: z.array(nightSchema).describe('Its nights, oldest first.'),
    standings: z.array(memberStandingSchema).describe('Every member, best first.'),
    teams: z.array(teamStandingSchema).describe('Best first.'),
  })
  .meta({ id: 'Season', description: 'Everyone gets the same one, and it holds no secret.' });

export const listedSeasonSchema = seasonSchema
  .pick({ id: true, name: true, closed: true })
  .extend({
    nights: z.int().describe('How many count so far.'),
    organiser: z.boolean().describe('The player organises it. Only they are told.'),
    member: memberStandingSchema
      .pick({ memberId: true, name: true, team: true, points: true, rank: true })
      .extend({ champion: z.boolean() })
      .nullable(),
  })
  .meta({ id: 'ListedSeason' });

export const seasonFileSchema = z
  .object({
    format: z.literal('muster-season'),
    version: z.literal(1),
    season: seasonSchema,
    tournaments: z.array(tournamentSchema),
  })
  .meta({ id: 'SeasonFile' });
