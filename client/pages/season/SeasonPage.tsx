import { t } from '@lingui/core/macro';
import laurels from 'game-icon:laurels-trophy';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Season } from '../../../shared/protocol/season.ts';
import { cardPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useMembership } from '../../net/use-season.ts';
import { Empty } from '../../ui/Empty.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { CurrentNights } from './CurrentNights.tsx';
import { Nights } from './Nights.tsx';
import { SeasonControls } from './organiser/SeasonControls.tsx';
import { seasonClaimPath } from './organiser/paths.ts';
import { SeasonHeader } from './SeasonHeader.tsx';
import { SeasonLoader } from './SeasonLoader.tsx';
import { SeasonRules } from './SeasonRules.tsx';
import { MemberTable } from './table/MemberTable.tsx';
import { tableAfter } from './table/table-rows.ts';
import { TeamTable } from './table/TeamTable.tsx';
import { WeekByWeek } from './table/WeekByWeek.tsx';
import { WithoutPoints } from './table/WithoutPoints.tsx';
import styles from './SeasonPage.module.css';

interface TablesProps {
  season: Season;
  memberId: string | null;
  offersCard: boolean;
}

function Tables({ season, memberId, offersCard }: TablesProps): ReactNode {
  const { members, teams } = tableAfter(season);
  const hasPoints = members.length > 0;
  const ownTeam = season.standings.find((each) => each.memberId === memberId)?.team;
  return (
    <div className={hasPoints ? styles.tables : undefined}>
      <section className="stack" aria-labelledby="table">
        <div className="page-head">
          <h2 id="table">
            {t({ message: 'Table', context: 'season', comment: "The season's standings." })}
          </h2>
          {offersCard && (
            <Link href={cardPath(season.id)} className="button">
              {t`I have a card`}
            </Link>
          )}
        </div>
        {hasPoints ? (
          <MemberTable season={season} rows={members} memberId={memberId} />
        ) : (
          <Empty
            icon={laurels}
            text={
              season.closed
                ? t`No member earned points.`
                : t`The table begins once a member has finished a night.`
            }
          />
        )}
        <WithoutPoints season={season} memberId={memberId} />
      </section>
      {hasPoints && (
        <div className="stack">
          <WeekByWeek season={season} memberId={memberId} />
          <TeamTable rows={teams} ownTeam={ownTeam} />
        </div>
      )}
    </div>
  );
}

function Page({ season }: { season: Season }): ReactNode {
  const myId = useStore(identity)?.id;
  const membership = useMembership(season.id);
  const memberId = membership.value?.memberId ?? null;
  const isOrganiser = season.organiserIds.includes(myId ?? '');
  const isLoading = myId !== undefined && !membership.value && !membership.error;

  return (
    <>
      <PageTitle title={season.name} />
      <SeasonHeader season={season} />
      <div className="page">
        <CurrentNights season={season} />
        {isOrganiser && <SeasonControls season={season} />}
        <Tables season={season} memberId={memberId} offersCard={memberId === null && !isLoading} />
        <Nights season={season} />
        <SeasonRules season={season} />
        {!isOrganiser && (
          <div className="row">
            <Link href={seasonClaimPath(season.id)} className="button quiet">
              {t`I am the organiser`}
            </Link>
          </div>
        )}
      </div>
    </>
  );
}

export default function SeasonPage({ seasonId }: { seasonId: string }): ReactNode {
  return (
    <SeasonLoader seasonId={seasonId}>
      {(season) => <Page key={season.id} season={season} />}
    </SeasonLoader>
  );
}
