import type { ReactNode } from 'react';
import { clockOffset } from '../../net/my-matches.ts';
import { useStore } from '../../net/store.ts';
import { useNow } from '../../ui/use-now.ts';
import styles from './Overlay.module.css';

interface GetReadyProps {
  /** On the server's clock. */
  resumeAt: number;
  isStart: boolean;
}

/** Counts down to the start or resumption of a battle with live input. */
export function GetReady({ resumeAt, isStart }: GetReadyProps): ReactNode {
  const seconds = Math.ceil((resumeAt - useNow() - useStore(clockOffset)) / 1000);
  return (
    seconds > 0 && (
      <div className={styles.overlay} data-part="get-ready">
        <p role="status">{isStart ? 'Get ready' : 'The battle goes on in'}</p>
        <strong key={seconds} role="timer" aria-label="Countdown">
          {seconds}
        </strong>
      </div>
    )
  );
}
