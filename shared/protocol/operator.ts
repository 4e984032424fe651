import type { z } from 'zod';
import type * as schemas from './schemas/operator.ts';

export type Announcement = z.infer<typeof schemas.announcementSchema>;
export type OverviewPlayer = z.infer<typeof schemas.overviewPlayerSchema>;
export type OverviewMessage = z.infer<typeof schemas.overviewMessageSchema>;
export type OverviewMatch = z.infer<typeof schemas.overviewMatchSchema>;
export type NodeLoad = z.infer<typeof schemas.nodeLoadSchema>;
export type Overview = z.infer<typeof schemas.overviewSchema>;
