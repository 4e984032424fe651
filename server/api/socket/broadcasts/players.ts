import type { PlayerChange } from '../../../../shared/protocol/profile.ts';
import type { Players } from '../../../features/players/index.ts';
import { playerRoom, type Emitter } from '../rooms.ts';

/** Every socket gets these, so changes are sent together, however fast someone renames. */
const GATHER_MS = 400;

/** Tells a player's own sockets, and everyone else's, what has become of that player. */
export function broadcastPlayers(io: Emitter, players: Players): void {
  const due = new Map<string, PlayerChange>();
  const flush = (): void => {
    io.emit('players:changed', [...due.values()]);
    due.clear();
  };

  players.on('renamed', (player) => io.to(playerRoom(player.id)).emit('player', player));
  players.on('revoked', (playerId) => io.to(playerRoom(playerId)).disconnectSockets(true));
  players.on('changed', (news) => {
    if (news.change === 'deleted') io.emit('chat:retracted', news.id);
    if (due.size === 0) setTimeout(flush, GATHER_MS).unref();
    due.set(news.id, news);
  });
}
