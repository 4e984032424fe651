import { useEffect } from 'react';
import type { PlayerChange } from '../../../shared/protocol/profile.ts';
import { socket } from '../../net/connection.ts';
import type { Loadable } from '../../net/retry.ts';

/** Fetches a result of `useApi` again when a player in it is renamed, banned or deleted. */
export function usePlayerList<Value>(
  list: Loadable<Value>,
  playerIdsIn: (value: Value) => string[],
): Loadable<Value> {
  useEffect(() => {
    const onPlayers = (changes: PlayerChange[]): void => {
      // An unbanned player may belong in the list again, and a reply on its way may be stale.
      const shown = list.value && playerIdsIn(list.value);
      if (changes.some(({ id, change }) => change === 'unbanned' || !shown || shown.includes(id)))
        list.retry();
    };
    socket.on('players:changed', onPlayers);
    return () => void socket.off('players:changed', onPlayers);
  });
  return list;
}
