import type { z } from 'zod';
import type * as schemas from './schemas/player.ts';
import type { gameInfoSchema, serverInfoSchema } from './schemas/server.ts';

export type Player = z.infer<typeof schemas.playerSchema>;
export type Credentials = z.infer<typeof schemas.credentialsSchema>;
export type RecoveryStatus = z.infer<typeof schemas.recoveryStatusSchema>;
export type SavedLoadout = z.infer<typeof schemas.savedLoadoutSchema>;
export type GameInfo = z.infer<typeof gameInfoSchema>;
export type ServerInfo = z.infer<typeof serverInfoSchema>;
