import { useState } from 'react';
import type { Board, Lobby } from '../../shared/protocol/lobby.ts';
import type { Loadable } from './retry.ts';
import { useSubscription } from './use-subscription.ts';

export function useLobby(): Loadable<Lobby> & { boards: Board[] } {
  const [value, setLobby] = useState<Lobby | null>(null);
  const [boards, setBoards] = useState<Board[]>([]);
  const status = useSubscription(
    'lobby',
    {},
    (reply) => {
      setLobby(reply.lobby);
      setBoards(reply.boards);
    },
    { lobby: setLobby, 'lobby:boards': setBoards },
  );
  return { ...status, value, boards };
}
