import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { TeamStanding } from '../../../../shared/protocol/season.ts';
import { GAINED, SeasonTable } from './SeasonTable.tsx';
import type { TableRow } from './table-rows.ts';
import { useShortList } from './use-short-list.tsx';
import styles from './Tables.module.css';

const ROWS = 8;

interface TeamTableProps {
  rows: TableRow<TeamStanding>[];
  ownTeam: string | null | undefined;
}

export function TeamTable({ rows, ownTeam }: TeamTableProps): ReactNode {
  const { shown, toggle } = useShortList(
    rows,
    ROWS,
    t`Show all ${{ count: rows.length }} teams`,
    ({ standing }) => standing.name === ownTeam,
  );
  if (rows.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="teams">
      <h2 id="teams">{t`Teams`}</h2>
      <div className={clsx('panel', styles.panel)}>
        <SeasonTable
          label={t`Team table`}
          who="Team"
          rows={shown}
          ownKey={ownTeam}
          columns={[
            {
              ...GAINED,
              heading: (
                <abbr title={t`Points of the latest night`}>
                  {t({
                    message: 'Last',
                    context: 'season',
                    comment: 'A narrow column: the points of the latest night.',
                  })}
                </abbr>
              ),
            },
          ]}
        />
        {toggle}
      </div>
    </section>
  );
}
