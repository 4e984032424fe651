import { z } from 'zod';
import { BOT_LEVELS } from '../engine/game.ts';
import { BEST_OF } from '../engine/series.ts';
import { EMOTE_NAMES } from './chat.ts';
import { id, playerName, prepareSeconds, rulesChoice, tickMs, visibleText } from './fields.ts';
import { MAX_CHAT_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';
import { tournamentRequests } from './tournament-requests.ts';

const aboutMatch = z.strictObject({ matchId: id });
const present = z.unknown().refine((value): boolean => value !== undefined, 'is missing');

const aboutQueue = z.strictObject({ game: id, rules: rulesChoice.optional() });
/** Without a match, it is the lobby's. */
const aboutChat = z.strictObject({ matchId: id.optional() });

/** Unknown fields are refused: a misspelt `private` must not make a public match. */
export const requestSchemas = {
  'match:create': z.strictObject({
    game: id,
    rules: rulesChoice.optional(),
    opponent: z.enum(['bot', 'none']).optional(),
    botLevel: z.enum(BOT_LEVELS).optional(),
    private: z.boolean().optional(),
    open: z.boolean().optional(),
    tickMs: tickMs.optional(),
    prepareSeconds: prepareSeconds.optional(),
    bestOf: z.literal(BEST_OF).optional(),
  }),
  'match:join': aboutMatch.extend({ invite: z.string().max(64).optional() }),
  'match:submit': aboutMatch.extend({ loadout: present }),
  'match:input': aboutMatch.extend({ seq: z.int().min(0), input: present }),
  'match:leave': aboutMatch,
  'match:rematch': aboutMatch,
  'match:decline': aboutMatch,
  'match:pause': aboutMatch,
  'match:resume': aboutMatch,
  'match:watch': aboutMatch,
  'match:unwatch': aboutMatch,
  'draft:save': z
    .strictObject({
      matchId: id.optional(),
      tournamentId: id.optional(),
      queue: aboutQueue.optional(),
      loadout: present,
    })
    .refine(
      ({ matchId, tournamentId, queue }) =>
        [matchId, tournamentId, queue].filter((each) => each !== undefined).length === 1,
      'needs exactly one of matchId, tournamentId and queue',
    ),
  'lobby:watch': z.strictObject({}),
  'lobby:unwatch': z.strictObject({}),
  'queue:join': aboutQueue.extend({ bestOf: z.literal(BEST_OF).optional() }),
  'queue:leave': aboutQueue,
  'chat:watch': aboutChat,
  'chat:unwatch': aboutChat,
  'chat:say': aboutChat.extend({ text: visibleText(MAX_CHAT_LENGTH) }),
  'chat:emote': aboutChat.extend({ emote: z.enum(EMOTE_NAMES) }),
  ...tournamentRequests,
  'server:time': z.strictObject({}),
};

export type RequestName = keyof typeof requestSchemas;
export type RequestBody<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

export const newPlayerSchema = z.strictObject({ name: playerName });

export const recoverySchema = z.strictObject({ code: z.string().max(200) });

export const savedLoadoutSchema = z.strictObject({
  game: id,
  rules: id.optional(),
  name: visibleText(MAX_TITLE_LENGTH),
  loadout: present,
});
