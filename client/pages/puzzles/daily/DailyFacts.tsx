import { t } from '@lingui/core/macro';
import flame from 'game-icon:flame';
import hourglass from 'game-icon:hourglass';
import type { ReactNode } from 'react';
import { useSecondsLeft } from '../../../net/use-seconds-left.ts';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './DailyFacts.module.css';
import type { Daily } from './use-daily.ts';

function TimeLeft({ until }: { until: number }): ReactNode {
  const total = Math.max(1, Math.ceil((useSecondsLeft(until) ?? 0) / 60));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return hours === 0 ? t`Next in ${minutes} min` : t`Next in ${hours} h ${minutes} min`;
}

/** The streak and the time to the next puzzle. */
export function DailyFacts({ daily: { puzzle, streak, isOver } }: { daily: Daily }): ReactNode {
  if (isOver) return <p className="muted">{t`This day is over, and its table is final.`}</p>;
  return (
    <p className={styles.facts}>
      <span className={streak > 0 ? styles.streak : undefined} data-part="streak">
        <Icon outline={flame} />
        {streak > 0 ? t`${streak}-day streak` : t`No streak yet`}
      </span>
      <span data-part="next-puzzle">
        <Icon outline={hourglass} />
        <TimeLeft until={puzzle.endsAt} />
      </span>
    </p>
  );
}
