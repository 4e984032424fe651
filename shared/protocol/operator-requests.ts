import { z } from 'zod';
import { visibleText } from './fields.ts';
import { MAX_CHAT_LENGTH } from './limits.ts';

const YEAR_MINUTES = 365 * 24 * 60;

export const searchSchema = z.strictObject({ search: visibleText(100).optional() });

export const muteSchema = z.strictObject({ minutes: z.int().min(1).max(YEAR_MINUTES) });

export const banSchema = z.strictObject({ blockAddress: z.boolean().optional() });

export const announcementSchema = z.strictObject({
  text: visibleText(MAX_CHAT_LENGTH),
  restartInSeconds: z.int().min(1).max(86_400).optional(),
});
