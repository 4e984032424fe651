import { presentMatch } from '../../../features/matches/present.ts';
import { peopleIn } from '../../../features/matches/seats.ts';
import { RequestError } from '../../../lib/request-error.ts';
import type { Services } from '../../services.ts';
import { LOBBY_ROOM, watchedMatchOf, watchedTournamentOf, type Broadcaster } from '../rooms.ts';
import type { Spectators } from './spectators.ts';

/** A socket that may have missed events, with the rooms whose state it holds. */
export interface StaleSession {
  id: string;
  playerId?: string;
  rooms: string[];
}

/** Sends the current state of each room once to all who may see the same of it. */
export async function catchUp(
  staleSessions: StaleSession[],
  { io }: Broadcaster,
  spectators: Spectators,
  { matchManager, presence, lobby, tournaments, moderation, log }: Services,
): Promise<void> {
  if (staleSessions.length === 0) return;
  io.to(staleSessions.map(({ id }) => id)).emit('announcement', moderation.announcement);
  const byRoom = new Map<string, StaleSession[]>();
  for (const stale of staleSessions) {
    for (const room of stale.rooms) {
      const group = byRoom.get(room) ?? [];
      byRoom.set(room, group);
      group.push(stale);
    }
  }

  const sendMatch = async (matchId: string, group: StaleSession[]): Promise<void> => {
    if (!(await matchManager.lookUp(matchId))) return;
    const state = await matchManager.find(matchId, () => Promise.resolve());
    const seated = peopleIn(state.record);
    io.to(group.map(({ id }) => id)).emit('spectators', matchId, spectators.note(state));
    for (const viewerId of [undefined, ...seated]) {
      const ids = group
        .filter(({ playerId }) => seated.find((each) => each === playerId) === viewerId)
        .map(({ id }) => id);
      if (ids.length > 0) io.to(ids).emit('match', presentMatch(state, presence, viewerId));
    }
  };

  const send = async (room: string, group: StaleSession[]): Promise<void> => {
    const sockets = (): ReturnType<Broadcaster['io']['to']> => io.to(group.map(({ id }) => id));
    const [matchId, tournamentId] = [watchedMatchOf(room), watchedTournamentOf(room)];
    if (matchId) await sendMatch(matchId, group);
    else if (tournamentId) {
      const tournament = await tournaments.view(tournamentId).catch((error: unknown) => {
        if (error instanceof RequestError) return null;
        throw error;
      });
      if (tournament) sockets().emit('tournament', tournament);
      else sockets().emit('tournament:deleted', tournamentId);
    } else if (room === LOBBY_ROOM) {
      sockets().emit('lobby', lobby.lobby);
      sockets().emit('lobby:boards', lobby.boards);
    }
  };

  for (const [room, group] of byRoom) {
    await send(room, group).catch((error: unknown) =>
      log.error({ err: error, room }, 'could not bring sockets up to date'),
    );
  }
}
