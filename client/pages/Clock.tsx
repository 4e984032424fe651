import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { clockText } from '../../shared/text/clock.ts';
import { isReconnecting } from '../net/connection.ts';
import { clockOffset } from '../net/my-matches.ts';
import { useStore } from '../net/store.ts';
import { useNow } from '../ui/use-now.ts';
import styles from './Clock.module.css';

const URGENT_SECONDS = 20;

function Countdown({ until }: { until: number }): ReactNode {
  const seconds = Math.max(0, Math.floor((until - useNow() - useStore(clockOffset)) / 1000));
  // A server extends its deadlines after downtime, so an offline page cannot know that time is up.
  const isUnknown = useStore(isReconnecting) && seconds === 0;
  return (
    <span
      role="timer"
      aria-label="Time left"
      className={clsx(styles.countdown, seconds <= URGENT_SECONDS && 'error')}
    >
      {isUnknown ? '?:??' : clockText(seconds)}
    </span>
  );
}

/** A countdown to a time on the server's clock, which may differ a lot from the device's. */
export function Clock({ until }: { until: number | null | undefined }): ReactNode {
  return until ? <Countdown until={until} /> : null;
}
