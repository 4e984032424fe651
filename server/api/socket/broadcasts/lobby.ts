import type { LobbyFeed } from '../../../features/lobby/index.ts';
import { LOBBY_ROOM, type Broadcaster } from '../rooms.ts';

/** For all visitors together: 2 MB a second. */
const BYTES_PER_MS = 2000;

/** A listing is sent whole, so a long one with many visitors is sent less often. */
export function broadcastLobby({ io, membership }: Broadcaster, lobby: LobbyFeed): void {
  const throttleAfter = (payload: object): void => {
    const visitors = membership.rooms.get(LOBBY_ROOM)?.size ?? 0;
    if (visitors > 0) void lobby.delay((visitors * JSON.stringify(payload).length) / BYTES_PER_MS);
  };
  lobby.on('lobby', (listing) => {
    io.to(LOBBY_ROOM).emit('lobby', listing);
    throttleAfter(listing);
  });
  lobby.on('boards', (boards) => {
    io.to(LOBBY_ROOM).emit('lobby:boards', boards);
    throttleAfter(boards);
  });
}
