import { z } from 'zod';
import type { SocketRequest } from './descriptors.ts';
import { MAX_MEMBERS, MAX_NIGHTS, MAX_TITLE_LENGTH } from './limits.ts';
import { emptyReply } from './schemas/common.ts';
import { id, playerName, teamName, visibleText } from './schemas/fields.ts';
import { memberSchema } from './schemas/season.ts';

const aboutSeason = z.strictObject({ seasonId: id });
const aboutMember = aboutSeason.extend({ memberId: id });
const withCode = aboutSeason.extend({ code: z.string().max(200) });

const name = visibleText(MAX_TITLE_LENGTH);
const counted = z.int().min(1).max(MAX_NIGHTS);
const key = z
  .string()
  .describe('The secret with which another player becomes an organiser, by `season:claim`.');

export const seasonRequests = {
  'season:create': {
    summary: 'Create a season',
    description: 'The caller becomes its organiser.',
    access: 'player',
    cost: 101,
    body: z.strictObject({
      name,
      counted: counted
        .optional()
        .describe("How many of a member's best nights count. By default all do."),
    }),
    reply: z.object({ seasonId: z.string(), key }),
  },
  'season:watch': {
    summary: 'Subscribe to `season:changed`',
    access: 'anyone',
    idempotent: true,
    body: aboutSeason,
    reply: emptyReply,
  },
  'season:unwatch': {
    summary: 'Unsubscribe from a season',
    access: 'anyone',
    body: aboutSeason,
    reply: emptyReply,
  },
  'season:claim': {
    summary: "Use an organiser's key",
    description: 'The caller becomes an organiser of the season and of its nights.',
    access: 'player',
    cost: 101,
    idempotent: true,
    body: withCode,
    reply: emptyReply,
  },
  'season:card': {
    summary: 'Find out whose card a code is',
    description: "So that a new player can be registered under the member's name.",
    access: 'anyone',
    cost: 201,
    idempotent: true,
    body: withCode,
    reply: z.object({ member: memberSchema }),
  },
  'season:checkIn': {
    summary: "Use a member's card",
    description:
      "From now on the caller enters the season's nights as that member. A player is at most one member of a season. The card gives them nothing of any other player's.",
    access: 'player',
    cost: 201,
    idempotent: true,
    body: withCode,
    reply: z.object({ memberId: z.string() }),
  },
  'season:ask': {
    summary: 'Pick a name, for an organiser to confirm',
    description: 'A caller who already plays as that member needs no confirmation.',
    access: 'player',
    cost: 101,
    idempotent: true,
    body: aboutSeason.extend({
      memberId: id.nullable().describe('Null takes the request back.'),
      tournamentId: id.optional().describe('A night that the caller enters once confirmed.'),
    }),
    reply: emptyReply,
  },
  'season:confirm': {
    summary: 'Answer a player who has picked a name',
    description: 'The reply is `ERR_WRONG_PHASE` if they no longer ask for that name.',
    access: 'season-organiser',
    cost: 21,
    idempotent: true,
    body: aboutMember.extend({ playerId: id, confirmed: z.boolean() }),
    reply: emptyReply,
  },
  'season:edit': {
    summary: "Change a season's settings",
    description: 'Those that are left out stay as they are.',
    access: 'season-organiser',
    cost: 21,
    idempotent: true,
    body: aboutSeason.extend({
      name: name.optional(),
      counted: counted.nullable().optional().describe('Null counts every night.'),
      enrolsGuests: z.boolean().optional(),
    }),
    reply: emptyReply,
  },
  'season:nextNight': {
    summary: 'Create the next night, with the settings of the last and seeded by the table',
    description: 'If a night is already waiting for its start, the reply names that one.',
    access: 'season-organiser',
    cost: 101,
    idempotent: true,
    body: aboutSeason,
    reply: z.object({ tournamentId: z.string() }),
  },
  'season:enrol': {
    summary: 'Make a guest a member',
    description: "All of the guest's nights in this season then count for that member.",
    access: 'season-organiser',
    cost: 6,
    idempotent: true,
    body: aboutSeason.extend({
      playerId: id,
      memberId: id.optional().describe('The member who they are. Left out, they become a new one.'),
      name: playerName.optional().describe("A new member's name. The default is the guest's."),
    }),
    reply: z.object({ memberId: z.string() }),
  },
  'season:editMember': {
    summary: "Change a member's name or team",
    description: 'A new name also brings back a member who was deleted, with a new card.',
    access: 'season-organiser',
    cost: 21,
    idempotent: true,
    body: aboutMember.extend({
      name: playerName.optional(),
      team: teamName.nullable().optional().describe('Null is no team.'),
    }),
    reply: emptyReply,
  },
  'season:merge': {
    summary: 'Merge two entries of one person',
    description:
      '`intoId` keeps its name and card, and gains the results and players of `memberId`. Of two results in one night, the better counts.',
    access: 'season-organiser',
    cost: 21,
    idempotent: true,
    body: aboutMember.extend({ intoId: id }),
    reply: emptyReply,
  },
  'season:removeMember': {
    summary: 'Take a member off the roster',
    description: 'In the nights that they played they become a guest.',
    access: 'season-organiser',
    cost: 21,
    body: aboutMember,
    reply: emptyReply,
  },
  'season:replaceCards': {
    summary: 'Give members new cards',
    description:
      'The old codes stop working, and every device of theirs must check in again. One that has their seat in a night keeps it until another takes it.',
    access: 'season-organiser',
    cost: 21,
    body: aboutSeason.extend({ memberIds: z.array(id).min(1).max(MAX_MEMBERS) }),
    reply: emptyReply,
  },
  'season:close': {
    summary: 'Close a season and name its champion, or open it again',
    description: 'Every night must have finished. A closed season takes no new night or member.',
    access: 'season-organiser',
    cost: 21,
    idempotent: true,
    body: aboutSeason.extend({ closed: z.boolean() }),
    reply: emptyReply,
  },
  'season:key': {
    summary: "Replace the organiser's key",
    description:
      'The caller becomes the only organiser of the season and of its nights, whose keys stop working too.',
    access: 'season-organiser',
    cost: 101,
    body: aboutSeason,
    reply: z.object({ key }),
  },
  'season:delete': {
    summary: 'Delete a season with its roster and cards',
    description: 'Its nights stay, as tournaments of no season.',
    access: 'season-organiser',
    cost: 21,
    body: aboutSeason,
    reply: emptyReply,
  },
} satisfies Record<string, SocketRequest>;
