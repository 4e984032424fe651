import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { request } from '../../net/request.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { useAction } from '../../ui/use-action.ts';
import styles from './TurnNotice.module.css';

export const TooLateNotice = (): ReactNode => (
  <p className={clsx('panel', styles.notice)} role="alert">
    {t`Your last change reached the server after the turn had ended, so it did not count.`}
  </p>
);

/** For a player who has missed so many turns that the next ones end without them. */
export function AwayNotice({ matchId }: { matchId: string }): ReactNode {
  const action = useAction();
  return (
    <div className={clsx('panel', styles.notice)} data-part="away">
      <div>
        <p role="alert">{t`You missed your last turns, so the game no longer waits for you.`}</p>
        <ErrorText message={action.error} />
      </div>
      <ActionButton
        action={action}
        task={() => request('match:return', { matchId })}
        className="primary"
      >
        {t`I’m back`}
      </ActionButton>
    </div>
  );
}
