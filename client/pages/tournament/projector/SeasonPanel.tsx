import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { gainColumns, SeasonTable } from '../../season/table/SeasonTable.tsx';
import type { SeasonPage } from './season-pages.ts';
import styles from './SeasonPanel.module.css';

interface SeasonPanelProps {
  page: SeasonPage;
  hasMoves?: boolean;
  hasGains?: boolean;
}

/** One page of a season's table. */
export function SeasonPanel({
  page: { title, who, rows },
  hasMoves,
  hasGains,
}: SeasonPanelProps): ReactNode {
  return (
    <div className={clsx('panel', styles.panel)}>
      <h2 className="clip">
        <bdi>{title}</bdi>
      </h2>
      <SeasonTable
        label={who === 'Team' ? t`Team table` : t`Season table`}
        who={who}
        rows={rows}
        columns={hasGains ? gainColumns(rows) : []}
        hasMoves={hasMoves}
        hasLinks={false}
      />
    </div>
  );
}
