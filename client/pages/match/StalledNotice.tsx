import { useEffect, useState, type ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { isReconnecting } from '../../net/connection.ts';
import { clockOffset } from '../../net/my-matches.ts';
import { useStore } from '../../net/store.ts';
import styles from './Overlay.module.css';

/** Longer than any game's delay before a tick. */
const STALL_MS = 4000;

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
        Waiting for the server…
      </p>
    )
  );
}
