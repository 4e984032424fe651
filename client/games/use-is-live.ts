import type { Match } from '../../shared/protocol/match.ts';
import { isReconnecting } from '../net/connection.ts';
import { useStore } from '../net/store.ts';

/** Whether `useBattleStatus` says "Live", in whichever language. */
export function useIsLive({ phase, paused }: Pick<Match, 'phase' | 'paused'>): boolean {
  const isOffline = useStore(isReconnecting);
  return phase === 'running' && !paused && !isOffline;
}
