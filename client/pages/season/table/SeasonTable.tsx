import '../../../ui/table.css';
import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { profilePath } from '../../../net/address.ts';
import { shownName } from '../../../ui/player-name.ts';
import { Movement } from './Movement.tsx';
import { keyOf, type Standing, type TableRow } from './table-rows.ts';
import styles from './SeasonTable.module.css';

export interface Column<Of extends Standing> {
  key: string;
  heading: ReactNode;
  cell: (row: TableRow<Of>) => ReactNode;
}

/** What the night added to each total. */
export const GAINED: Column<Standing> = {
  key: 'gained',
  heading: t({ message: 'Gain', comment: 'A narrow column: what the night added to the total.' }),
  cell: ({ earned, gained }) =>
    earned !== null && <span className={gained > 0 ? 'good' : 'muted'}>+{gained}</span>,
};

const EARNED: Column<Standing> = {
  key: 'earned',
  heading: t({
    message: 'Night',
    context: 'points',
    comment: 'A narrow column: the points of this night.',
  }),
  cell: ({ earned }) => earned,
};

/** Where only the best nights count, a night's winner may gain little, so its points show too. */
export const gainColumns = (rows: TableRow[]): Column<Standing>[] =>
  rows.some(({ earned, gained }) => (earned ?? 0) > gained) ? [EARNED, GAINED] : [GAINED];

function Who({ standing, hasLinks }: { standing: Standing; hasLinks: boolean }): ReactNode {
  const member = 'memberId' in standing ? standing : null;
  const label = (
    <>
      <bdi className="clip">{shownName(standing)}</bdi>{' '}
      {member?.team && <bdi className={clsx('clip muted', styles.team)}>{member.team}</bdi>}
    </>
  );
  return hasLinks && member?.playerId && !member.deleted ? (
    <Link href={profilePath(member.playerId)}>{label}</Link>
  ) : (
    <span>{label}</span>
  );
}

interface SeasonTableProps<Of extends Standing> {
  label: string;
  /** What the rows are, which decides the heading of the names. */
  who: 'Member' | 'Team';
  rows: TableRow<Of>[];
  /** The viewer's member id, or the name of their team. */
  ownKey?: string | null;
  /** Between the name and the points. */
  columns?: Column<Of>[];
  /** Replaces the bare number of points. */
  points?: Column<Of>['cell'];
  hasLinks?: boolean;
  /** False leaves out the arrows. */
  hasMoves?: boolean;
}

/** Ranks a season's members or its teams. */
export function SeasonTable<Of extends Standing>(props: SeasonTableProps<Of>): ReactNode {
  const { label, who, rows, ownKey, columns = [], points, hasLinks = true } = props;
  const hasMoves = (props.hasMoves ?? true) && rows.some(({ move }) => move !== null);
  return (
    <table className={clsx('table', styles.table)} aria-label={label}>
      <thead className="caption">
        <tr>
          <th scope="col">
            <abbr title={t`Rank`}>#</abbr>
          </th>
          {hasMoves && (
            <th scope="col">
              <span className="unseen">
                {t({
                  message: 'Movement',
                  context: 'season',
                  comment: 'Places gained or lost in the table.',
                })}
              </span>
            </th>
          )}
          <th scope="col" className="who">
            {who === 'Team' ? t`Team` : t`Member`}
          </th>
          {columns.map(({ key, heading }) => (
            <th key={key} scope="col">
              {heading}
            </th>
          ))}
          <th scope="col">
            <abbr title={t`Points`}>
              {t({ message: 'Pts', comment: 'Short for "Points", over a narrow column.' })}
            </abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row.standing)} aria-current={keyOf(row.standing) === ownKey}>
            <td>
              <span className="rank" data-rank={row.rank}>
                {row.rank}
              </span>
            </td>
            {hasMoves && (
              <td className={styles.move}>
                <Movement move={row.move} />
              </td>
            )}
            <th scope="row" className="who">
              <Who standing={row.standing} hasLinks={hasLinks} />
            </th>
            {columns.map(({ key, cell }) => (
              <td key={key}>{cell(row)}</td>
            ))}
            <td className="figure">{points ? points(row) : row.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
