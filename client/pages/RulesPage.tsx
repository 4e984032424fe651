import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useHistoryState } from 'wouter/use-browser-location';
import type { GameClient } from '../games/game-client.ts';
import { PageTitle } from '../ui/PageTitle.tsx';
import { Credits } from './Credits.tsx';

/** Coming from a match, it shows that match's own rules. */
export function RulesPage({ game }: { game: GameClient }): ReactNode {
  const from = useHistoryState<{ game?: string; rules?: unknown } | null>();
  const rules = from?.game === game.id ? from.rules : undefined;
  const title = t`The rules of ${{ game: game.name }}`;
  return (
    <div className="page">
      <PageTitle title={title} />
      <h1>{title}</h1>
      <game.Rulebook rules={rules} />
      <Credits />
    </div>
  );
}
