import { humanIdsIn } from '../../../features/matches/index.ts';
import { unlessNotFound } from '../../../lib/request-error.ts';
import type { Services } from '../../services.ts';
import {
  LOBBY_ROOM,
  watchedMatchOf,
  watchedSeasonOf,
  watchedTournamentOf,
  type Broadcaster,
} from '../rooms.ts';
import type { SpectatorCounts } from './spectators.ts';
import { sendTournament } from './tournaments.ts';

/** A socket that may have missed events, with the rooms whose state it holds. */
export interface StaleSession {
  id: string;
  playerId?: string;
  changes?: boolean;
  rooms: string[];
}

/** After a cluster's leader changes, sends the current state of each room to the sockets in it. */
export async function catchUp(
  staleSessions: StaleSession[],
  { io }: Broadcaster,
  spectators: SpectatorCounts,
  services: Services,
): Promise<void> {
  const { matches, lobby, moderation, log } = services;
  if (staleSessions.length === 0) return;
  const announcement = await moderation.announcement();
  io.to(staleSessions.map(({ id }) => id)).emit('announcement', announcement);
  const byRoom = new Map<string, StaleSession[]>();
  for (const stale of staleSessions) {
    for (const room of stale.rooms) {
      const group = byRoom.get(room) ?? [];
      byRoom.set(room, group);
      group.push(stale);
    }
  }

  const sendMatch = async (matchId: string, group: StaleSession[]): Promise<void> => {
    const record = await matches.lookUp(matchId);
    if (!record) return;
    const seated = humanIdsIn(record);
    io.to(group.map(({ id }) => id)).emit('spectators', matchId, spectators.update(record));
    for (const viewerId of [undefined, ...seated]) {
      const ids = group
        .filter(({ playerId }) => seated.find((each) => each === playerId) === viewerId)
        .map(({ id }) => id);
      if (ids.length === 0) continue;
      const { match } = await matches.view(matchId, viewerId);
      io.to(ids).emit('match', match);
    }
  };

  const send = async (room: string, group: StaleSession[]): Promise<void> => {
    const sockets = (): ReturnType<Broadcaster['io']['to']> => io.to(group.map(({ id }) => id));
    const [matchId, tournamentId] = [watchedMatchOf(room), watchedTournamentOf(room)];
    const seasonId = watchedSeasonOf(room);
    if (matchId) await sendMatch(matchId, group);
    else if (seasonId) sockets().emit('season:changed', seasonId);
    else if (tournamentId) {
      for (const changes of [false, true]) {
        const ids = group.filter((each) => Boolean(each.changes) === changes).map(({ id }) => id);
        if (ids.length === 0) continue;
        await sendTournament(io.to(ids), tournamentId, changes, services).catch(
          (error: unknown) => {
            unlessNotFound(error);
            io.to(ids).emit('tournament:deleted', tournamentId);
          },
        );
      }
    } else if (room === LOBBY_ROOM) {
      const latest = await lobby.latest();
      sockets().emit('lobby', latest.lobby);
      sockets().emit('lobby:boards', latest.boards);
    }
  };

  for (const [room, group] of byRoom) {
    await send(room, group).catch((error: unknown) =>
      log.error({ err: error, room }, 'could not bring sockets up to date'),
    );
  }
}
