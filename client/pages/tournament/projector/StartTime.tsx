import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { formatDate } from '../../../i18n/format.ts';
import { useCountdown } from '../../../ui/StartCountdown.tsx';
import { Clock } from '../../Clock.tsx';
import { activeCount } from '../progress.ts';
import styles from './StartTime.module.css';

/** A start that is further away is given as a date. */
const CLOCK_SECONDS = 3600;

function Scheduled({ startsAt, hasEnough }: { startsAt: number; hasEnough: boolean }): ReactNode {
  const seconds = useCountdown(startsAt);
  if (seconds === 0) return hasEnough ? t`Starting now` : t`Starts once two have entered`;
  if (seconds >= CLOCK_SECONDS)
    return t`Starts ${{ dateAndTime: formatDate(startsAt, { dateStyle: 'medium', timeStyle: 'short' }) }}`;
  return (
    <Trans>
      Starts in <Clock until={startsAt} />
    </Trans>
  );
}

/** When an open tournament starts. It is empty for one that simply waits for its organiser. */
export function StartTime({ tournament }: { tournament: Tournament }): ReactNode {
  const { held, startsAt } = tournament;
  if (held) return <p className={styles.start}>{t`The start is held`}</p>;
  if (startsAt === null) return null;
  return (
    <p className={styles.start}>
      <Scheduled startsAt={startsAt} hasEnough={activeCount(tournament) >= 2} />
    </p>
  );
}
