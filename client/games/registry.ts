import { armies } from './armies/client.ts';
import type { GameClient } from './game-client.ts';

/** The main game comes first. Pages only hand a game its own data, so its types can be dropped. */
export const gameClients: [GameClient, ...GameClient[]] = [armies as GameClient];

export const findGameClient = (id: string): GameClient | undefined =>
  gameClients.find((game) => game.id === id);
