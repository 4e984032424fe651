import { useEffect } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
import type { PlayerChange } from '../../../shared/protocol/profile.ts';
import { socket } from '../../net/connection.ts';
import { useApi } from '../../net/use-api.ts';

/** A route's answer, which is asked again when a player in it is renamed, banned or deleted. */
export function usePlayerList<Value>(
  route: string,
  playerIdsIn: (value: Value) => string[],
): Result<Value> | null {
  const [answer, askAgain] = useApi<Value>(route);
  useEffect(() => {
    const onPlayers = (changes: PlayerChange[]): void => {
      // Someone whose ban is lifted may belong in it again, and an answer on its way may be stale.
      const shown = answer?.ok ? playerIdsIn(answer.value) : null;
      if (changes.some(({ id, change }) => change === 'unbanned' || (shown?.includes(id) ?? true)))
        askAgain();
    };
    socket.on('players:changed', onPlayers);
    return () => void socket.off('players:changed', onPlayers);
  });
  return answer;
}
