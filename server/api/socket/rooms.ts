import type { Server, Socket } from 'socket.io';
import type { ServerEvents } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';

/** Nothing that arrives is trusted to have a type until it has been validated. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

interface Caller {
  /** Absent for a spectator. */
  player?: Player;
  address: string;
}

export type Io = Server<Unchecked, ServerEvents, Unchecked, Caller>;
export type Connection = Socket<Unchecked, ServerEvents, Unchecked, Caller>;

/** A socket as the features see it. It may be connected to another node. */
export interface Session {
  readonly id: string;
  readonly data: Caller;
  readonly rooms: ReadonlySet<string>;
  join(room: string): unknown;
  leave(room: string): unknown;
  emit: Emitter['emit'];
}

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
export const chatRoom = (matchId: string | null): string => `chat:${matchId ?? ''}`;

export const watchedMatchOf = (room: string): string | undefined => /^match:(.*)/s.exec(room)?.[1];
export const watchedTournamentOf = (room: string): string | undefined =>
  /^tournament:(.*)/s.exec(room)?.[1];
