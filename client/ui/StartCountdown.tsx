import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { isReconnecting } from '../net/connection.ts';
import { clockOffset } from '../net/my-matches.ts';
import { useStore } from '../net/store.ts';
import styles from './StartCountdown.module.css';
import { useNow } from './use-now.ts';

/** The seconds until a time on the server's clock, rounded up so that 0 means it has come. */
export const useCountdown = (deadline: number): number =>
  Math.max(0, Math.ceil((deadline - useNow() - useStore(clockOffset)) / 1000));

/**
 * Counts down to a battle's start at `deadline`, on the server's clock. It is 4em high. It stays on
 * "Fight!", since the first tick may come up to a second later.
 */
export function StartCountdown({ deadline }: { deadline: number }): ReactNode {
  const seconds = useCountdown(deadline);
  // A page that is offline cannot know that the battle starts.
  const lastWord = useStore(isReconnecting)
    ? '…'
    : t({ message: 'Fight!', comment: 'Ends a countdown, in very large letters' });
  return (
    <strong
      className={styles.countdown}
      role="timer"
      aria-label={t`Countdown`}
      aria-live="assertive"
      aria-atomic="true"
    >
      <span key={seconds} className={seconds > 0 ? undefined : styles.fight}>
        {seconds > 0 ? seconds : lastWord}
      </span>
    </strong>
  );
}
