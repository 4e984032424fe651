import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { useCountdown } from '../../../ui/StartCountdown.tsx';
import { Clock } from '../../Clock.tsx';
import { activeCount } from '../progress.ts';
import styles from './StartTime.module.css';

/** A start that is further away is given as a date. */
const CLOCK_SECONDS = 3600;

function Scheduled({ startsAt, hasEnough }: { startsAt: number; hasEnough: boolean }): ReactNode {
  const seconds = useCountdown(startsAt);
  if (seconds === 0) return hasEnough ? 'Starting now' : 'Starts once two have entered';
  if (seconds >= CLOCK_SECONDS)
    return `Starts ${new Date(startsAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;
  return (
    <>
      Starts in <Clock until={startsAt} />
    </>
  );
}

/** When an open tournament starts. It is empty for one that simply waits for its organiser. */
export function StartTime({ tournament }: { tournament: Tournament }): ReactNode {
  const { held, startsAt } = tournament;
  if (held) return <p className={styles.start}>The start is held</p>;
  if (startsAt === null) return null;
  return (
    <p className={styles.start}>
      <Scheduled startsAt={startsAt} hasEnough={activeCount(tournament) >= 2} />
    </p>
  );
}
