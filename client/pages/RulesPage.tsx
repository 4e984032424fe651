import type { ReactNode } from 'react';
import { findGameClient, gameClients } from '../games/registry.ts';
import { Credits } from './Credits.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

export function RulesPage({ gameId = gameClients[0].id }: { gameId?: string }): ReactNode {
  const game = findGameClient(gameId);
  if (!game) return <NotFoundPage />;
  return (
    <div className="page">
      <title>{`The rules of ${game.name} · Muster`}</title>
      <h1>The rules of {game.name}</h1>
      <game.Rulebook />
      <Credits />
    </div>
  );
}
