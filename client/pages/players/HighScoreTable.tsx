import { t } from '@lingui/core/macro';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import type { GameClient } from '../../games/game-client.ts';
import { formatDate } from '../../i18n/format.ts';
import { matchPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { Empty } from '../../ui/Empty.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { RankRow, RankTable } from '../../ui/RankTable.tsx';
import { usePlayerList } from './use-player-list.ts';

function Scores({ game }: { game: GameClient }): ReactNode {
  const me = useStore(identity);
  const table = usePlayerList(
    useApi('GET /api/high-scores/:game', { params: { game: game.id } }),
    ({ scores }) => scores.map(({ playerId }) => playerId),
  );
  if (!table.value || table.error) return <LoadStatus of={table} />;
  if (table.value.scores.length === 0) {
    return <Empty icon={cup} text={t`No score yet. Play a solo game to set the first.`} />;
  }
  return (
    <div className="panel">
      <RankTable
        aria-labelledby="high-scores"
        headings={
          <>
            <th scope="col">{t`Score`}</th>
            <th scope="col">{t({ message: 'Day', comment: 'A narrow column of dates.' })}</th>
          </>
        }
      >
        {table.value.scores.map(({ rank, matchId, playerId, name, outcome, ticks, endedAt }) => (
          <RankRow
            key={matchId}
            {...{ rank, name }}
            href={matchPath(matchId)}
            title={game.describeSolo?.(outcome, ticks)}
            isOwn={playerId === me?.id}
          >
            <td className="figure">{outcome.scores?.[0]}</td>
            <td className="muted" title={formatDate(endedAt, {})}>
              {formatDate(endedAt, { day: 'numeric', month: 'short' })}
            </td>
          </RankRow>
        ))}
      </RankTable>
    </div>
  );
}

/** The best solo games. Each row links to its replay. */
export function HighScoreTable({ game }: { game: GameClient }): ReactNode {
  return (
    <section className="stack" aria-label={t`Solo play`}>
      <h2 id="high-scores">{t`High scores`}</h2>
      <Scores game={game} />
    </section>
  );
}
