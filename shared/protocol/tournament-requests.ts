import { z } from 'zod';
import { BOT_LEVELS } from '../engine/game.ts';
import { BEST_OF } from '../engine/series.ts';
import { MAX_ENTRANTS, MAX_SWISS_ROUNDS, MAX_TOP_CUT } from '../tournaments/formats.ts';
import { id, playerName, prepareSeconds, rulesChoice, tickMs, visibleText } from './fields.ts';
import { MAX_TITLE_LENGTH } from './limits.ts';
import { FORMATS, SEEDINGS, type Tournament } from './tournament.ts';

const about = z.strictObject({ tournamentId: id });
const aboutEntrant = about.extend({ playerId: id });

const terms = z.strictObject({
  name: visibleText(MAX_TITLE_LENGTH),
  game: id,
  rules: rulesChoice.optional(),
  format: z.enum(FORMATS),
  bestOf: z.literal(BEST_OF).optional(),
  rounds: z.int().min(1).max(MAX_SWISS_ROUNDS).optional(),
  topCut: z
    .int()
    .min(0)
    .max(MAX_TOP_CUT)
    .refine((size) => size !== 1, 'must be 0, or at least 2')
    .optional(),
  seeding: z.enum(SEEDINGS).optional(),
  prepareSeconds: prepareSeconds.optional(),
  breakSeconds: z.number().min(0).max(3600).optional(),
  tickMs: tickMs.optional(),
  private: z.boolean().optional(),
});

export const tournamentRequests = {
  'tournament:create': terms,
  'tournament:join': about,
  'tournament:leave': about,
  'tournament:watch': about,
  'tournament:unwatch': about,
  'tournament:claim': about.extend({ code: z.string().max(200) }),

  // The rest are the organiser's.
  'tournament:edit': terms.partial().extend({
    ...about.shape,
    // Null gives the choice back to the server.
    rounds: terms.shape.rounds.nullable(),
    tickMs: terms.shape.tickMs.nullable(),
  }),
  'tournament:start': about,
  'tournament:seed': about.extend({
    seeding: z.enum(SEEDINGS),
    playerIds: z.array(id).max(MAX_ENTRANTS).optional(),
  }),
  'tournament:addBots': about.extend({
    count: z.int().min(1).max(MAX_ENTRANTS),
    botLevel: z.enum(BOT_LEVELS).optional(),
  }),
  'tournament:rename': aboutEntrant.extend({ name: playerName }),
  'tournament:remove': aboutEntrant,
  'tournament:reinstate': aboutEntrant,
  'tournament:seatCode': aboutEntrant,
  'tournament:addTime': about.extend({ seconds: z.number().min(1).max(3600) }),
  'tournament:pause': about,
  'tournament:resume': about,
  'tournament:correct': about.extend({ pairingId: id, winnerId: id.nullable() }),
  'tournament:end': about,
  'tournament:address': about.extend({ address: z.string().max(2000).nullable() }),
  'tournament:key': about,
  'tournament:clone': about,
  'tournament:rehearse': about,
  'tournament:delete': about,
};

type Founding = 'create' | 'clone' | 'rehearse';
type Changing =
  | 'join'
  | 'leave'
  | 'watch'
  | 'claim'
  | 'edit'
  | 'start'
  | 'seed'
  | 'addBots'
  | 'rename'
  | 'remove'
  | 'reinstate'
  | 'addTime'
  | 'pause'
  | 'resume'
  | 'correct'
  | 'end'
  | 'address';

/** `key` gives control of the tournament to another device. */
export type TournamentAnswers = Record<
  `tournament:${Founding}`,
  { tournamentId: string; key: string }
> &
  Record<`tournament:${Changing}`, { tournament: Tournament }>;
