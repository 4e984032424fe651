import { use } from 'react';
import type { GameClient } from './game-client.ts';
import type { GameEntry } from './game-entry.ts';
import { preload } from './lazy-components.tsx';
import { findGame } from './registry.ts';

/** A page that shows a game may soon open a match of it, so its screens are fetched meanwhile. */
function withScreensPreloaded(client: GameClient): GameClient {
  preload(client);
  return client;
}

/** Suspends while the game's code is fetched. */
export function useGameClient(entry: GameEntry): GameClient {
  return withScreensPreloaded(entry.client ?? use(entry.load()));
}

/** Like `useGameClient`, but by id. Undefined for a game that is not in the registry. */
export function useGame(id: string | undefined): GameClient | undefined {
  const entry = findGame(id);
  return entry && withScreensPreloaded(entry.client ?? use(entry.load()));
}
