import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { useCountdown } from '../../ui/StartCountdown.tsx';
import { Clock } from '../Clock.tsx';
import { activeCount } from './progress.ts';
import { startSentence } from './settings-summary.ts';
import styles from './ScheduledStart.module.css';

const DAY_SECONDS = 24 * 3600;

function obstacle(tournament: Tournament, isDue: boolean): string | null {
  if (tournament.held)
    return t`The organiser is holding the start. It waits until they release it.`;
  if (activeCount(tournament) >= 2) return null;
  return isDue
    ? t`It starts as soon as two have entered.`
    : t`If fewer than two have entered by then, it waits for them.`;
}

function Schedule({
  tournament,
  startsAt,
}: {
  tournament: Tournament;
  startsAt: number;
}): ReactNode {
  const seconds = useCountdown(startsAt);
  const note = obstacle(tournament, seconds === 0);
  return (
    <div>
      {seconds > 0 && seconds < DAY_SECONDS && (
        <p className={styles.countdown}>
          <Trans>
            Starts in <Clock until={startsAt} />
          </Trans>
        </p>
      )}
      <p>{startSentence(startsAt, seconds === 0)}</p>
      <p className="muted" aria-live="polite">
        {note}
      </p>
    </div>
  );
}

/** When a tournament starts by itself, and what could delay it. Empty without a set time. */
export function ScheduledStart({ tournament }: { tournament: Tournament }): ReactNode {
  const { phase, startsAt } = tournament;
  return (
    phase === 'open' &&
    startsAt !== null && <Schedule tournament={tournament} startsAt={startsAt} />
  );
}
