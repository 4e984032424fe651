import type { Server, Socket } from 'socket.io';
import type { ServerEvents } from '../../shared/protocol/events.ts';
import type { Player } from '../../shared/protocol/http.ts';

/** Nothing that arrives is trusted to have a type until it has been validated. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

interface Visitor {
  /** Absent for a spectator. */
  player?: Player;
  address: string;
}

export type Io = Server<Unchecked, ServerEvents, Unchecked, Visitor>;
export type Connection = Socket<Unchecked, ServerEvents, Unchecked, Visitor>;

export const LOBBY_ROOM = 'lobby';
export const watchersRoom = (matchId: string): string => `match:${matchId}`;
/** Every tab and device of one player. */
export const playerRoom = (playerId: string): string => `player:${playerId}`;
export const tournamentRoom = (id: string): string => `tournament:${id}`;
export const chatRoom = (matchId: string | null): string => `chat:${matchId ?? ''}`;

export const watchedMatchOf = (room: string): string | undefined => /^match:(.*)/s.exec(room)?.[1];
