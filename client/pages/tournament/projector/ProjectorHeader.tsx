import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { announcement } from '../../../net/announcement.ts';
import { useStore } from '../../../net/store.ts';
import { Clock } from '../../Clock.tsx';
import { entrantName } from '../labels.ts';
import type { FeaturedGame } from './use-featured.ts';
import styles from './ProjectorHeader.module.css';

interface ProjectorHeaderProps {
  tournament: Tournament;
  featured: FeaturedGame | undefined;
  /** The current round or phase. */
  children: ReactNode;
}

function SeriesScore({ tournament, featured }: Omit<ProjectorHeaderProps, 'children'>): ReactNode {
  if (!featured?.pairing || tournament.bestOf === 1) return null;
  const { sides, wins } = featured.pairing;
  return (
    <p className={styles.seriesScore} role="status" aria-label={t`Series score`}>
      <bdi className="clip">{entrantName(tournament, sides[0])}</bdi>{' '}
      <strong>{wins.join(':')}</strong>{' '}
      <bdi className="clip">{entrantName(tournament, sides[1])}</bdi>
    </p>
  );
}

/** The operator's announcement replaces the tournament's name, so that it covers nothing. */
export function ProjectorHeader({
  tournament,
  featured,
  children,
}: ProjectorHeaderProps): ReactNode {
  const notice = useStore(announcement);
  return (
    <div className={styles.header}>
      <h1 className={notice ? 'unseen' : 'clip'}>
        <bdi>{tournament.name}</bdi>
      </h1>
      {notice && (
        <p className={styles.announcement} role="alert">
          <bdi>{notice.text}</bdi>{' '}
          {notice.restartAt !== null && (
            <span className="warning">
              <Trans>
                Restart in <Clock until={notice.restartAt} />. Matches go on afterwards.
              </Trans>
            </span>
          )}
        </p>
      )}
      <SeriesScore tournament={tournament} featured={featured} />
      <p className={styles.progress}>{children}</p>
    </div>
  );
}
