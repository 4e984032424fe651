import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { MemberStanding, Season } from '../../../../shared/protocol/season.ts';
import { Button } from '../../../ui/Button.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { isolated, shownName } from '../../../ui/player-name.ts';
import { useSize } from '../../../ui/use-size.ts';
import { MemberDialog } from './MemberDialog.tsx';
import { NightPoints, UNCOUNTED_HINT } from './NightPoints.tsx';
import { SeasonTable, type Column } from './SeasonTable.tsx';
import { countingNights, type NumberedNight, type TableRow } from './table-rows.ts';
import { shortNightName } from './table-text.ts';
import { useShortList } from './use-short-list.tsx';
import styles from './Tables.module.css';

const ROWS = 20;

/** Two on a phone and six on a laptop, which leaves room for the names. */
const nightsThatFit = (width: number): number => Math.max(1, Math.floor(width / 80) - 2);

const nightColumn = ({ id, number }: NumberedNight): Column<MemberStanding> => ({
  key: id,
  heading: <abbr title={t`Night ${number}`}>{shortNightName(number)}</abbr>,
  cell: ({ standing }) => (
    <NightPoints result={standing.results.find(({ tournamentId }) => tournamentId === id)} />
  ),
});

interface MemberTableProps {
  season: Season;
  rows: TableRow<MemberStanding>[];
  memberId: string | null;
}

/** The members who have points, with their latest nights. A total opens all of that member's. */
export function MemberTable({ season, rows, memberId }: MemberTableProps): ReactNode {
  const [ref, size] = useSize();
  const [pickedId, setPickedId] = useState<string | null>(null);
  const { shown, toggle } = useShortList(
    rows,
    ROWS,
    t`Show all ${{ count: rows.length }} with points`,
    ({ standing }) => standing.memberId === memberId,
  );
  const nights = countingNights(season).slice(-nightsThatFit(size?.width ?? 0));
  const picked = rows.find(({ standing }) => standing.memberId === pickedId)?.standing;
  const hasUncounted = rows.some(({ standing }) =>
    standing.results.some(({ counted }) => !counted),
  );

  const total = ({ standing, points }: TableRow<MemberStanding>): ReactNode => (
    <Button
      className={styles.total}
      aria-label={t`${plural(points, { one: '# point', other: '# points' })}. Show the nights of ${{ name: isolated(shownName(standing)) }}`}
      onClick={() => setPickedId(standing.memberId)}
    >
      {points}
      <Glyph name="right" />
    </Button>
  );

  return (
    <>
      <div ref={ref} className={clsx('panel', styles.panel)}>
        <SeasonTable
          label={t`Season table`}
          who="Member"
          rows={shown}
          ownKey={memberId}
          columns={nights.map(nightColumn)}
          points={total}
        />
        {toggle}
      </div>
      <p className="muted">
        {t`Choose a total to see all of that member's nights.`} {hasUncounted && UNCOUNTED_HINT}
      </p>
      {picked && <MemberDialog season={season} member={picked} onClose={() => setPickedId(null)} />}
    </>
  );
}
