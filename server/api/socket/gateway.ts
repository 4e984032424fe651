import type { ErrorInfo } from '../../../shared/engine/result.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { Session } from './rooms.ts';

/** What a socket sent, or the error of its size check. Nodes exchange it, so the field names are fixed. */
export type Request = { name: string } & ({ args: unknown[]; size: number } | { fault: ErrorInfo });

export interface DispatchResult {
  reply: object;
  /** The caller ignores rate-limit errors, and should be disconnected. */
  isFlood?: boolean;
}

/** A connection that a node has rejected or dropped by itself. */
export type MetricEvent = { refused: ErrorInfo['code'] } | { dropped: 'slow' | 'flood' };

/** What sockets talk to: `LocalGateway` in the process that runs the features, else `RemoteGateway`. */
export interface Gateway {
  /** Returns the player, or null for a spectator. Throws if the connection is not allowed. */
  authenticate(address: string, token: unknown): Promise<Player | null>;
  connect(session: Session): void;
  disconnect(session: Session): void;
  /** A callback, not a promise, so that the reply keeps its order among the events. */
  dispatch(session: Session, request: Request, answer: (answer: DispatchResult) => void): void;
  count(event: MetricEvent): void;
}
