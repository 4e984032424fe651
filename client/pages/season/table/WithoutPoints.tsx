import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import { shownName } from '../../../ui/player-name.ts';
import { useShortList } from './use-short-list.tsx';
import styles from './Tables.module.css';

const NAMES = 12;

interface WithoutPointsProps {
  season: Season;
  memberId: string | null;
}

/** The members who have no place in the table. */
export function WithoutPoints({ season, memberId }: WithoutPointsProps): ReactNode {
  const members = season.standings.filter(({ points, deleted }) => points === 0 && !deleted);
  const { shown, toggle } = useShortList(
    members,
    NAMES,
    t`Show all ${{ count: members.length }} without points`,
    (member) => member.memberId === memberId,
  );
  if (members.length === 0) return null;
  return (
    <>
      <h3 id="without-points" className="caption">
        {t`Members without points`}
      </h3>
      <ul className={clsx('row', styles.names)} aria-labelledby="without-points">
        {shown.map((member) => (
          <li key={member.memberId} className="clip" aria-current={member.memberId === memberId}>
            <bdi>{shownName(member)}</bdi>
          </li>
        ))}
      </ul>
      {toggle}
    </>
  );
}
