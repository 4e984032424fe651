import { z } from 'zod';
import { timestamp } from './common.ts';

export const playerSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Player' });

export const credentialsSchema = playerSchema
  .extend({
    token: z
      .string()
      .describe('The secret that identifies the player. The server never shows it again.'),
  })
  .meta({ id: 'Credentials' });

export const recoveryStatusSchema = z
  .object({
    hasCode: z.boolean(),
    hasSomethingToLose: z
      .boolean()
      .describe('The player has a rating, a high score, a saved loadout or a tournament.'),
  })
  .meta({ id: 'RecoveryStatus' });

export const savedLoadoutSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    rules: z.string().describe('The preset under which it is legal.'),
    name: z.string(),
    loadout: z.unknown(),
    savedAt: timestamp,
  })
  .meta({ id: 'SavedLoadout' });

export const playerChangeSchema = playerSchema
  .extend({ change: z.enum(['renamed', 'banned', 'unbanned', 'deleted']) })
  .meta({ id: 'PlayerChange', description: 'A player, with the name to show from now on.' });
