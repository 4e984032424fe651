import { useEffect, useState } from 'react';
import type { Board, Lobby } from '../../shared/protocol/lobby.ts';
import { socket, whenConnected } from './connection.ts';

/** `lobby` is null while it loads. */
export function useLobby(): { lobby: Lobby | null; boards: Board[] } {
  const [lobby, setLobby] = useState<Lobby | null>(null);
  const [boards, setBoards] = useState<Board[]>([]);

  useEffect(() => {
    socket.on('lobby', setLobby).on('lobby:boards', setBoards);
    const stopWatching = whenConnected(() => {
      socket.emit('lobby:watch', {}, (reply) => {
        if (!reply.ok) return;
        setLobby(reply.lobby);
        setBoards(reply.boards);
      });
    });
    return () => {
      stopWatching();
      socket.off('lobby', setLobby).off('lobby:boards', setBoards);
      if (socket.connected) socket.emit('lobby:unwatch', {}, () => undefined);
    };
  }, []);

  return { lobby, boards };
}
