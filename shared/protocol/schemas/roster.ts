import { z } from 'zod';
import { wording } from './common.ts';
import { memberSchema } from './season.ts';

const checkInNumber = z
  .int()
  .describe("Shown on the player's phone and to the organiser, to tell two requests apart.");

export const rosterSchema = z
  .object({
    members: z
      .array(
        memberSchema.extend({
          card: z.string().nullable().describe('The code on their card. Null if they are deleted.'),
          checkedIn: z.boolean().describe('At least one player plays as this member.'),
        }),
      )
      .describe('By name.'),
    guests: z
      .array(
        z.object({
          playerId: z.string(),
          name: z.string(),
          tournamentIds: z.array(z.string()),
          likelyMemberId: z.string().nullable().describe('A member who has the same name.'),
        }),
      )
      .describe('Those who entered a night and are no members, latest night first.'),
    requests: z
      .array(
        z.object({
          playerId: z.string(),
          memberId: z.string(),
          number: checkInNumber,
        }),
      )
      .describe('The players who have picked a name and wait for an organiser, oldest first.'),
  })
  .meta({ id: 'Roster', description: 'What only the organisers of a season see.' });

export const membershipSchema = z
  .object({
    memberId: z.string().nullable().describe('The member whom the caller plays as.'),
    request: z
      .object({ memberId: z.string(), number: checkInNumber, declined: z.boolean() })
      .nullable()
      .describe('The name that the caller has picked, until an organiser confirms it.'),
  })
  .meta({ id: 'Membership' });

const row = z.int().describe('The line of the text or the row of the sheet, from 1.');

export const rosterImportSchema = z
  .object({
    added: z.array(
      memberSchema.extend({ row, memberId: z.string().nullable().describe('Null in a preview.') }),
    ),
    updated: z
      .array(memberSchema.extend({ row, before: memberSchema.omit({ memberId: true }) }))
      .describe('Members who get another team, or by their member id another name.'),
    skipped: z.array(
      z.object({
        row,
        name: z.string(),
        cause: z
          .enum(['member', 'repeated', 'invalid'])
          .describe('Already a member, the same as an earlier row, or not usable.'),
        reason: z.string().describe('For people, in English.'),
        ...wording,
      }),
    ),
    encoding: z.string().nullable().describe('The encoding that the query chose or detected.'),
  })
  .meta({ id: 'RosterImport' });
