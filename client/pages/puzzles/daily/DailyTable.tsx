import { t } from '@lingui/core/macro';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import type { DailyStanding } from '../../../../shared/protocol/puzzle.ts';
import { Stars } from '../../../games/armies/puzzles/Stars.tsx';
import { profilePath } from '../../../net/address.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { RankRow, RankTable } from '../../../ui/RankTable.tsx';
import type { Daily } from './use-daily.ts';

function Row({ standing, isOwn }: { standing: DailyStanding; isOwn: boolean }): ReactNode {
  const { rank, playerId, name, stars, cost, attempts } = standing;
  return (
    <RankRow {...{ rank, name, isOwn }} href={profilePath(playerId)}>
      <td className="figure">
        <small>
          <Stars count={stars} />
        </small>{' '}
        {cost}
      </td>
      <td>{attempts}</td>
    </RankRow>
  );
}

/** The winners by cost and then attempts. The player's own row is added if it is further down. */
export function DailyTable({ daily: { table, isOver } }: { daily: Daily }): ReactNode {
  if (!table.value) return <LoadStatus of={table} />;
  const { standings, own, count } = table.value;
  const isOwn = ({ playerId }: DailyStanding): boolean => playerId === own?.playerId;
  const rows = own && !standings.some(isOwn) ? [...standings, own] : standings;
  const noWinner = isOver ? t`Nobody solved it on its day.` : t`Nobody has solved it yet.`;
  return (
    <>
      <LoadStatus of={table} />
      {count === 0 ? (
        <Empty icon={cup} text={noWinner} />
      ) : (
        <RankTable
          aria-label={t`Winners, by cost and then attempts`}
          headings={
            <>
              <th scope="col">{t`Cost`}</th>
              <th scope="col">{t`Attempts`}</th>
            </>
          }
        >
          {rows.map((standing) => (
            <Row key={standing.playerId} standing={standing} isOwn={isOwn(standing)} />
          ))}
        </RankTable>
      )}
      {count > standings.length && (
        <p className="muted">
          {t`The table lists the first ${{ shown: standings.length }} of ${count} winners.`}
        </p>
      )}
    </>
  );
}
