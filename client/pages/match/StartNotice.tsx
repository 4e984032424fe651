import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Match } from '../../../shared/protocol/match.ts';
import { matchPath } from '../../net/address.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { useStore } from '../../net/store.ts';
import { useCountdown } from '../../ui/StartCountdown.tsx';
import { startDeadline } from './seat-status.ts';
import { waitOf } from './start-text.ts';
import styles from './StartNotice.module.css';

function NextUp({ deadline }: { deadline: number }): ReactNode {
  const seconds = useCountdown(deadline);
  return (
    <p className={styles.notice}>
      {seconds > 0 ? t`The battle starts in ${seconds} s.` : t`The battle is starting.`}
    </p>
  );
}

/** Says why a battle waits for its tournament, and offers the one that is shown first. */
export function StartNotice({ match }: { match: Match }): ReactNode {
  const tournament = useStore(myTournaments).find(({ id }) => id === match.tournamentId);
  if (!match.start) return null;
  const startsAt = startDeadline(match);
  if (startsAt !== null) return <NextUp deadline={startsAt} />;
  const { text, watchId } = waitOf(match.id, match.paused, tournament);
  return (
    <div className={styles.notice}>
      <p role="status">{text}</p>
      {watchId && (
        <Link href={matchPath(watchId)} className="button primary">
          {t`Watch it`}
        </Link>
      )}
    </div>
  );
}
