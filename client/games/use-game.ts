import { use } from 'react';
import type { GameClient } from './game-client.ts';
import type { GameEntry } from './game-entry.ts';
import { findGame } from './registry.ts';

/** Suspends while the game's code is fetched. */
export function useGameClient(entry: GameEntry): GameClient {
  return entry.client ?? use(entry.load());
}

/** Like `useGameClient`, but by id. Undefined for a game that is not in the registry. */
export function useGame(id: string | undefined): GameClient | undefined {
  const entry = findGame(id);
  return entry && (entry.client ?? use(entry.load()));
}
