import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { EntrantStanding, Tournament } from '../../../../shared/protocol/tournament.ts';
import { takesEntries } from '../progress.ts';
import { Standings } from '../Standings.tsx';
import { JoinCode } from './JoinCode.tsx';
import { useAutoPaging } from './use-auto-paging.ts';
import styles from './LiveTable.module.css';

const LEADERS = 3;
const OTHERS = 8;

interface ShortTableProps {
  tournament: Tournament;
  rows: EntrantStanding[];
}

/** The standings without their tie-breaks. */
export function ShortTable({ tournament, rows }: ShortTableProps): ReactNode {
  const criteria = tournament.criteria.slice(0, 1);
  return (
    <div className={styles.table}>
      <Standings tournament={{ ...tournament, criteria }} rows={rows} />
    </div>
  );
}

/** Stands beside a continuous event's featured match. The leaders stay, and the rest take turns. */
export function LiveTable({ tournament }: { tournament: Tournament }): ReactNode {
  const { standings } = tournament;
  const others = standings.slice(LEADERS);
  const page = useAutoPaging(others, OTHERS).shown;
  const shown = page.length < OTHERS ? others.slice(-OTHERS) : page;
  const title = takesEntries(tournament) ? t`Scan to join or to predict` : t`Scan to follow`;
  return (
    <section className={styles.side} aria-label={t({ message: 'Table', context: 'standings' })}>
      <ShortTable tournament={tournament} rows={[...standings.slice(0, LEADERS), ...shown]} />
      <JoinCode tournament={tournament} title={title} size="small" />
    </section>
  );
}
