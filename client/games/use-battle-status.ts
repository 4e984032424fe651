import { t } from '@lingui/core/macro';
import type { Phase } from '../../shared/protocol/match.ts';
import { isReconnecting } from '../net/connection.ts';
import { useStore } from '../net/store.ts';

const FINAL = t({
  message: 'Final',
  context: 'status',
  comment: 'The battle is over. One short word',
});

/** The one-word status that a board shows beside its clock or round number. */
export function useBattleStatus(phase: Phase, isPaused = false): [text: string, isLive: boolean] {
  const isOffline = useStore(isReconnecting);
  if (phase !== 'running') return [FINAL, false];
  if (isOffline) return [t`Offline`, false];
  return isPaused ? [t`Paused`, false] : [t`Live`, true];
}
