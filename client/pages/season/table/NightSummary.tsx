import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Season } from '../../../../shared/protocol/season.ts';
import { seasonPath } from '../../../net/address.ts';
import { GAINED, SeasonTable } from './SeasonTable.tsx';
import { tableAfter } from './table-rows.ts';
import { DOES_NOT_COUNT, earnedSentence, LATER_NIGHTS, rankSentence } from './table-text.ts';
import styles from './Tables.module.css';

const ROWS = 3;

interface NightSummaryProps {
  season: Season;
  tournamentId: string;
  memberId: string | null | undefined;
  /** The viewer played this night as a guest. */
  wasGuest: boolean;
}

function Changes({ season, tournamentId, memberId, wasGuest }: NightSummaryProps): ReactNode {
  const { members, isCurrent } = tableAfter(season, tournamentId);
  if (members.length === 0)
    return <p className="muted">{t`No member was placed, so nobody earned points.`}</p>;
  const own = members.find(({ standing }) => standing.memberId === memberId);
  return (
    <>
      {wasGuest && !own?.earned ? (
        <p>
          {t`You played as a guest, so you earned no season points. The organiser can still give you this night's points, as a member.`}
        </p>
      ) : (
        own && (
          <p>
            {earnedSentence(own)} {rankSentence(own)}
          </p>
        )
      )}
      <div className={clsx('panel', styles.panel)}>
        <SeasonTable
          label={t`Season table`}
          who="Member"
          rows={members.filter((row, index) => index < ROWS || row === own)}
          ownKey={memberId}
          columns={[GAINED]}
        />
      </div>
      {!isCurrent && <p className="muted">{LATER_NIGHTS}</p>}
    </>
  );
}

/** What a finished night did to the season's leaders and to the viewer. */
export function NightSummary(props: NightSummaryProps): ReactNode {
  const { season, tournamentId } = props;
  const night = season.tournaments.find(({ id }) => id === tournamentId);
  // The season is fetched again just after the night ends.
  if (night?.phase !== 'finished') return null;
  return (
    <section className="stack" aria-labelledby="night-summary">
      <h2 id="night-summary">{t`The season after this night`}</h2>
      {night.counts ? <Changes {...props} /> : <p className="muted">{DOES_NOT_COUNT}</p>}
      <div className="row">
        <Link href={seasonPath(season.id)} className="button">
          {t`See the whole table`}
        </Link>
      </div>
    </section>
  );
}
