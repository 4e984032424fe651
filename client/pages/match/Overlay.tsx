import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { isReconnecting } from '../../net/connection.ts';
import { clockOffset } from '../../net/my-matches.ts';
import { useStore } from '../../net/store.ts';
import { StartCountdown, useCountdown } from '../../ui/StartCountdown.tsx';
import styles from './Overlay.module.css';

/** Longer than any game's delay before a tick. */
const STALL_MS = 4000;

interface GetReadyProps {
  /** On the server's clock. */
  resumeAt: number;
  isStart: boolean;
}

/** Counts down to the start or resumption of a battle with live input. */
export function GetReady({ resumeAt, isStart }: GetReadyProps): ReactNode {
  return (
    useCountdown(resumeAt) > 0 && (
      <div className={styles.overlay} data-part="get-ready">
        <p role="status">
          {isStart
            ? t`Get ready`
            : t({ message: 'The battle goes on in', comment: 'Above a countdown of seconds' })}
        </p>
        <StartCountdown deadline={resumeAt} />
      </div>
    )
  );
}

/** A longer countdown would cover the editor for too long. */
const OVERLAY_SECONDS = 5;

/** The last seconds before a battle that its tournament starts. */
export function BattleCountdown({ deadline }: { deadline: number }): ReactNode {
  return (
    useCountdown(deadline) <= OVERLAY_SECONDS && (
      <div className={styles.overlay} data-part="countdown">
        <StartCountdown deadline={deadline} />
      </div>
    )
  );
}

/** Shown when a running battle gets no ticks on a good connection, as in a database outage. */
export function StalledNotice({ match }: { match: Match }): ReactNode {
  const isOffline = useStore(isReconnecting);
  const [stuckOn, setStuckOn] = useState<Match>();
  useEffect(() => {
    if (isOffline) return undefined;
    const countdownMs = Math.max(0, (match.resumeAt ?? 0) - Date.now() - clockOffset.get());
    const waitMs = countdownMs + (match.tickMs ?? 0) + STALL_MS;
    const timer = setTimeout(() => setStuckOn(match), waitMs);
    return () => clearTimeout(timer);
  }, [match, isOffline]);
  return (
    stuckOn === match &&
    !isOffline && (
      <p className={styles.overlay} role="status">
        {t`Waiting for the server…`}
      </p>
    )
  );
}
