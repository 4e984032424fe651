import { t } from '@lingui/core/macro';
import type { Phase } from '../../shared/protocol/match.ts';
import { isReconnecting } from '../net/connection.ts';
import { useStore } from '../net/store.ts';

/** The one-word status that a board shows beside its clock or round number. */
export function useBattleStatus(phase: Phase, isPaused = false): string {
  const isOffline = useStore(isReconnecting);
  if (phase !== 'running')
    return t({
      message: 'Final',
      context: 'status',
      comment: 'The battle is over. One short word',
    });
  if (isOffline) return t`Offline`;
  return isPaused ? t`Paused` : t`Live`;
}
