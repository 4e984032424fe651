import { unlessNotFound } from '../../../lib/request-error.ts';
import type { Services } from '../../services.ts';
import type { Connection } from '../rooms.ts';
import { sendTournament } from './tournaments.ts';

/**
 * Missed events are not replayed. A new connection gets the current state of all that concerns its
 * player. Each part is sent as soon as it has been read, or it could follow a newer event.
 */
export async function sendInitialState(socket: Connection, services: Services): Promise<void> {
  const { matches, matchIndex, moderation, queue, tournaments, turnActions } = services;
  const announcement = await moderation.announcement();
  if (announcement) socket.emit('announcement', announcement);
  const { player, changes } = socket.data;
  if (!player) return;
  socket.emit('player', player);
  socket.emit('queue', await queue.placeOf(player.id));
  for (const id of await tournaments.activeIdsOf(player.id))
    await sendTournament(socket, id, changes, services).catch(unlessNotFound);
  const { matchIds, offers } = await matchIndex.pendingFor(player.id);
  for (const offer of offers) socket.emit('rematch', offer);
  await Promise.all(
    matchIds.map(async (id) => {
      const { own, match } = await matches.view(id, player.id);
      if (own) socket.emit('seat', own);
      socket.emit('match', match);
    }),
  );
  if (matchIds.length > 0) await turnActions.markConnected(player.id);
}
