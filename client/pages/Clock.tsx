import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { clockText } from '../../shared/text/clock.ts';
import { useSecondsLeft } from '../net/use-seconds-left.ts';
import styles from './Clock.module.css';

const URGENT_SECONDS = 20;
const HOUR_SECONDS = 3600;

const withHours = (seconds: number): string =>
  seconds < HOUR_SECONDS
    ? clockText(seconds)
    : `${Math.floor(seconds / HOUR_SECONDS)}:${clockText(seconds % HOUR_SECONDS).padStart(5, '0')}`;

function Countdown({ until }: { until: number }): ReactNode {
  const seconds = useSecondsLeft(until);
  return (
    <span
      role="timer"
      aria-label={t`Time left`}
      className={clsx(styles.countdown, (seconds ?? 0) <= URGENT_SECONDS && 'error')}
    >
      {seconds === null ? '?:??' : withHours(seconds)}
    </span>
  );
}

/** A countdown to a time on the server's clock, which may differ a lot from the device's. */
export function Clock({ until }: { until: number | null | undefined }): ReactNode {
  return until ? <Countdown until={until} /> : null;
}
