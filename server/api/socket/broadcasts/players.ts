import type { PlayerChange } from '../../../../shared/protocol/profile.ts';
import { chatRoom, playerRoom, type Emitter } from '../rooms.ts';
import type { LeaderFeatures } from '../../services.ts';

/** `players:changed` goes to every socket, so changes are batched, however fast someone renames. */
const BATCH_MS = 400;

/** Turns the events of players, the queue, chat and moderation into socket events. */
export function broadcastToPlayers(
  io: Emitter,
  { players, queue, chat, moderation }: LeaderFeatures,
): void {
  const batch = new Map<string, PlayerChange>();
  const flush = (): void => {
    io.emit('players:changed', [...batch.values()]);
    batch.clear();
  };

  players.on('renamed', (player) => io.to(playerRoom(player.id)).emit('player', player));
  players.on('revoked', (playerId) => io.to(playerRoom(playerId)).disconnectSockets(true));
  players.on('changed', (change) => {
    if (change.change === 'deleted') io.emit('chat:retracted', change.id);
    if (batch.size === 0) setTimeout(flush, BATCH_MS).unref();
    batch.set(change.id, change);
  });

  queue.on('change', (playerId, place, matchId) => {
    const sockets = io.to(playerRoom(playerId));
    if (matchId) sockets.emit('queue', place, matchId);
    else sockets.emit('queue', place);
  });
  chat.on('message', (message) => io.to(chatRoom(message.matchId)).emit('chat', message));
  moderation.on('silenced', (playerId) => io.emit('chat:retracted', playerId));
  moderation.on('announcement', (announcement) => io.emit('announcement', announcement));
}
