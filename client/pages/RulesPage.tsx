import scroll from 'game-icon:scroll-unfurled';
import type { ReactNode } from 'react';
import type { GameInfo } from '../../shared/protocol/http.ts';
import { findGameClient, gameClients } from '../games/registry.ts';
import { useApi } from '../net/http.ts';
import { asSentence } from '../ui/ErrorText.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Credits } from './Credits.tsx';
import { DeadEnd, NotFoundPage } from './NotFoundPage.tsx';

export function RulesPage({ gameId = gameClients[0].id }: { gameId?: string }): ReactNode {
  const infos = useApi<GameInfo[]>('games');
  if (!infos) return <Notice icon={scroll} title="Fetching the rules" isBusy />;
  if (!infos.ok) return <DeadEnd title="No rules to show" text={asSentence(infos.error.message)} />;

  const game = findGameClient(gameId);
  const preset = infos.value.find(({ id }) => id === gameId)?.rules[0];
  if (!game || !preset) return <NotFoundPage />;
  return (
    <div className="page">
      <title>{`The rules of ${game.name} · Muster`}</title>
      <h1>The rules of {game.name}</h1>
      <game.Rulebook rules={preset.values} />
      <Credits />
    </div>
  );
}
