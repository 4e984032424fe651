import type { Server, Socket } from 'socket.io';
import type { ConnectionOptions } from '../../../shared/protocol/changes.ts';
import type { ServerEvents } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { message } from '../../../shared/text/message.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError } from '../../lib/request-error.ts';

/** Nothing that arrives is trusted to have a type until it has been validated. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

export interface SocketData extends ConnectionOptions {
  /** Absent for a spectator. */
  player?: Player;
  address: string;
}

export type Io = Server<Unchecked, ServerEvents, Unchecked, SocketData>;
export type Connection = Socket<Unchecked, ServerEvents, Unchecked, SocketData>;

/** Reaches the sockets of every node. */
export type Emitter = Pick<Io, 'to' | 'emit'>;

export interface Broadcaster {
  io: Emitter;
  /** Who is in which room, on every node. */
  membership: Io['sockets']['adapter'];
}

export const LOBBY_ROOM = 'lobby';
export const watchersRoom = (matchId: string): string => `match:${matchId}`;
/** Every tab and device of one player. */
export const playerRoom = (playerId: string): string => `player:${playerId}`;
export const tournamentRoom = (id: string): string => `tournament:${id}`;
export const seasonRoom = (id: string): string => `season:${id}`;
export const chatRoom = (matchId: string | null): string => `chat:${matchId ?? ''}`;

export const watchedMatchOf = (room: string): string | undefined => /^match:(.*)/s.exec(room)?.[1];
export const watchedTournamentOf = (room: string): string | undefined =>
  /^tournament:(.*)/s.exec(room)?.[1];
export const watchedSeasonOf = (room: string): string | undefined =>
  /^season:(.*)/s.exec(room)?.[1];

/** Joins the room before reading its state, so that no change falls between the reply and the first event. */
export async function subscribe<State>(
  session: Connection,
  room: string,
  limits: Limits,
  read: () => Promise<State>,
): Promise<State> {
  const kind = room.slice(0, room.indexOf(':') + 1);
  const watched = [...session.rooms].filter((each) => each.startsWith(kind));
  if (!watched.includes(room) && watched.length >= limits.watchesPerSocket) {
    throw requestError(
      'ERR_RATE_LIMIT',
      message('limits.watches', 'you already watch {count} of these; unwatch one', {
        count: watched.length,
      }),
    );
  }
  try {
    await session.join(room);
    return await read();
  } catch (error) {
    void session.leave(room);
    throw error;
  }
}
