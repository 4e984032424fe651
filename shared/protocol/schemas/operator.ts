import { z } from 'zod';
import { chatMessageSchema } from './chat.ts';
import { serverNow, timestamp } from './common.ts';
import { matchSchema } from './match.ts';
import { playerSchema } from './player.ts';
import { tournamentSchema } from './tournament.ts';

export const announcementSchema = z
  .object({
    text: z.string(),
    restartAt: timestamp.nullable().describe('When the operator plans to restart the server.'),
    now: serverNow,
  })
  .meta({ id: 'Announcement' });

export const overviewPlayerSchema = playerSchema
  .extend({
    online: z.boolean(),
    address: z
      .string()
      .nullable()
      .describe('The address of their newest connection, while they are online.'),
    mutedUntil: timestamp.nullable(),
    banned: z.boolean(),
  })
  .meta({ id: 'OverviewPlayer' });

export const overviewMessageSchema = chatMessageSchema.extend({ author: overviewPlayerSchema });

export const overviewMatchSchema = matchSchema
  .pick({ id: true, game: true, phase: true, private: true })
  .extend({ players: z.array(z.string()).describe('Their names.') });

export const nodeLoadSchema = z
  .object({
    node: z.string().describe("The node's name."),
    isOverloaded: z.boolean().describe('It refuses new matches, except those of tournaments.'),
    load: z.number().describe('What its matches need, as a share of what it can run. 1 is full.'),
    matches: z.int().describe('Those for which it holds room.'),
    lateShare: z.number().describe('The share of its recent ticks that ran over 100 ms late.'),
  })
  .meta({ id: 'NodeLoad' });

export const overviewSchema = z
  .object({
    counts: z
      .object({ online: z.int(), matches: z.int(), tournaments: z.int() })
      .describe('The totals, including what the lists leave out.'),
    nodes: z.array(nodeLoadSchema).describe('A single server has one.'),
    players: z
      .array(overviewPlayerSchema)
      .describe('Those who are online, muted or banned. In a search, those found.'),
    messages: z
      .array(overviewMessageSchema)
      .describe(
        'From every chat, newest first, without emotes. In a search, those of the players found.',
      ),
    matches: z.array(overviewMatchSchema),
    tournaments: z.array(tournamentSchema.pick({ id: true, name: true, private: true })),
    announcement: announcementSchema.nullable(),
  })
  .meta({ id: 'Overview', description: 'Each list holds at most 100 entries.' });
