import { z } from 'zod';
import { rulesSchema } from './common.ts';

export const serverInfoSchema = z
  .object({
    version: z.string(),
    shareUrl: z
      .string()
      .nullable()
      .describe(
        "The base for links that other devices open, or null if the caller's own address will do.",
      ),
    addresses: z
      .array(z.string())
      .describe("The server's network addresses. Empty unless the caller is at `localhost`."),
  })
  .meta({ id: 'ServerInfo' });

export const gameInfoSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    version: z.int(),
    rules: z.array(rulesSchema).describe('The presets. The first is the default.'),
    competitivePreset: z
      .string()
      .describe('The preset that is rated, and the default in queues and tournaments.'),
    limits: z.record(z.string(), z.number()).describe("The game's size limits, by name."),
  })
  .meta({ id: 'GameInfo' });
