import type { z } from 'zod';
import type * as schemas from './schemas/operator.ts';

export type Announcement = z.infer<typeof schemas.announcementSchema>;
export type OverseenPlayer = z.infer<typeof schemas.overviewPlayerSchema>;
export type OverseenMessage = z.infer<typeof schemas.overviewMessageSchema>;
export type OverseenMatch = z.infer<typeof schemas.overviewMatchSchema>;
export type Overview = z.infer<typeof schemas.overviewSchema>;
