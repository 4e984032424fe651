import type { ReactNode } from 'react';
import type { GameClient } from '../games/game-client.ts';
import { Credits } from './Credits.tsx';

export function RulesPage({ game }: { game: GameClient }): ReactNode {
  return (
    <div className="page">
      <title>{`The rules of ${game.name} · Muster`}</title>
      <h1>The rules of {game.name}</h1>
      <game.Rulebook />
      <Credits />
    </div>
  );
}
