import type { ComponentType, ReactNode } from 'react';
import type { GameClient } from '../games/game-client.ts';
import { findGameClient, gameClients } from '../games/registry.ts';
import { NotFoundPage } from './NotFoundPage.tsx';

interface ForGameProps {
  /** The main game if the address names none. */
  id: string | undefined;
  page: ComponentType<{ game: GameClient }>;
}

export function ForGame({ id = gameClients[0].id, page: Page }: ForGameProps): ReactNode {
  const game = findGameClient(id);
  return game ? <Page game={game} /> : <NotFoundPage />;
}
