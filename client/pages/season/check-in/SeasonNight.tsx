import { t } from '@lingui/core/macro';
import laurels from 'game-icon:laurels-trophy';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { seasonPath } from '../../../net/address.ts';
import { identity } from '../../../net/identity.ts';
import { useStore } from '../../../net/store.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { TournamentProps } from '../../tournament/TournamentLoader.tsx';
import { NightSummary } from '../table/NightSummary.tsx';
import { CheckInRequests } from './CheckInRequests.tsx';
import { membersOf } from './night.ts';
import { NightStatus } from './NightStatus.tsx';
import { useMySeason } from './use-my-season.ts';
import styles from './CheckIn.module.css';

/** What a season adds to the page of one of its nights. */
export interface NightParts {
  link: ReactNode;
  requests: ReactNode;
  /** In place of `MyStatus`. */
  status: ReactNode;
  marksGuests: boolean;
}

interface SeasonNightProps extends TournamentProps {
  seasonId: string;
  children: (parts: NightParts) => ReactNode;
}

/** Follows a night's season. Other tournaments never load this file. */
export default function SeasonNight(props: SeasonNightProps): ReactNode {
  const { seasonId, tournament, game, children } = props;
  const myId = useStore(identity)?.id ?? '';
  const mySeason = useMySeason(seasonId);
  const season = mySeason.season.value;
  const isFinished = tournament.phase === 'finished';
  const wasGuest = tournament.standings.some(
    ({ playerId, status, memberId }) => playerId === myId && status !== 'removed' && !memberId,
  );
  return children({
    link: (
      <Link href={seasonPath(seasonId)} className={styles.seasonLink}>
        <Icon outline={laurels} />
        <bdi className="clip">{season?.name ?? t`The season`}</bdi>
      </Link>
    ),
    requests: season?.organiserIds.includes(myId) && (
      <CheckInRequests seasonId={seasonId} night={tournament} />
    ),
    status: (
      <>
        <NightStatus tournament={tournament} game={game} {...mySeason} />
        {isFinished && season && (
          <NightSummary
            season={season}
            tournamentId={tournament.id}
            wasGuest={wasGuest}
            memberId={mySeason.membership.value?.memberId ?? null}
          />
        )}
      </>
    ),
    marksGuests: season !== null && membersOf(season).length > 0,
  });
}
