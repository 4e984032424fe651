import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, type ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { isPageHidden } from '../../net/page-visibility.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction } from '../../ui/use-action.ts';
import styles from './Overlay.module.css';

export const setPaused = (matchId: string, isPaused: boolean): void =>
  void request(isPaused ? 'match:pause' : 'match:resume', { matchId });

/** For a practice battle with live input. Locking the phone pauses it too. A double tap must not resume it. */
export function PauseButton({ match: { id, paused } }: { match: Match }): ReactNode {
  const isHidden = useStore(isPageHidden);
  useEffect(() => {
    // A page that is being reloaded is hidden too, but never runs this timer.
    const timer = isHidden ? setTimeout(() => setPaused(id, true)) : undefined;
    return () => clearTimeout(timer);
  }, [id, isHidden]);
  return (
    <IconButton
      glyph="pause"
      label={t`Pause`}
      aria-disabled={paused}
      onClick={() => setPaused(id, true)}
    />
  );
}

export function PausedNotice({ match, isMine }: { match: Match; isMine: boolean }): ReactNode {
  const action = useAction();
  return (
    <div className={clsx('stack', styles.overlay, styles.paused)}>
      <div role="status">
        <h2>{t`Paused`}</h2>
      </div>
      {isMine && (
        <ActionButton
          action={action}
          task={() => request('match:resume', { matchId: match.id })}
          className="primary"
        >
          {t`Resume`}
        </ActionButton>
      )}
      <ErrorText message={action.error} />
    </div>
  );
}
