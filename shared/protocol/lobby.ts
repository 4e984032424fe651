import type { z } from 'zod';
import type * as schemas from './schemas/lobby.ts';

export type Board = z.infer<typeof schemas.boardSchema>;
export type LobbyMatch = z.infer<typeof schemas.lobbyMatchSchema>;
export type Lobby = z.infer<typeof schemas.lobbySchema>;
export type QueuePlace = z.infer<typeof schemas.queuePlaceSchema>;
