import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { request } from '../../net/request.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { setPaused } from './Pause.tsx';
import styles from './Resign.module.css';

const QUIT = {
  label: t`Quit`,
  question: t`Quit?`,
  answer: t`Yes, quit`,
  children: t`The game ends here, and its score counts.`,
};

const RESIGN = {
  label: t`Resign`,
  question: t`Resign?`,
  answer: t`Yes, resign`,
  children: t`The game ends here, and your opponent wins it.`,
};

/** A battle that can pause is paused while the confirmation dialog is open. */
export function Resign({ match, canPause }: { match: Match; canPause: boolean }): ReactNode {
  const hasPausedIt = useRef(false);
  const onOpenChange = (isOpen: boolean): void => {
    if (isOpen) hasPausedIt.current = canPause && !match.paused;
    if (hasPausedIt.current) setPaused(match.id, isOpen);
  };
  return (
    <Confirm
      {...(match.solo ? QUIT : RESIGN)}
      className={clsx('quiet', styles.resign)}
      hotkey="q"
      onOpenChange={onOpenChange}
      task={() => request('match:leave', { matchId: match.id })}
    />
  );
}
