import { z } from 'zod';
import { EMOTE_NAMES } from '../enums.ts';
import { timestamp } from './common.ts';

export const chatMessageSchema = z
  .object({
    id: z.string(),
    matchId: z
      .string()
      .nullable()
      .describe('Null in the lobby. In a series it is the id of the first game.'),
    playerId: z.string(),
    name: z.string().describe("The author's name."),
    text: z.string(),
    emote: z.enum(EMOTE_NAMES).nullable().describe('Null for a typed message.'),
    at: timestamp,
  })
  .meta({ id: 'ChatMessage' });
