import type { ErrorInfo } from '../../../shared/engine/result.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { Session } from './rooms.ts';

/** What a socket sent, once its size has been checked. */
export type Request = { name: string } & ({ args: unknown[]; size: number } | { fault: ErrorInfo });

export interface Answer {
  reply: object;
  /** The caller is not listening to refusals, and should be cut off. */
  isFlood?: boolean;
}

/** What a node has done by itself, for the metrics. */
export type MetricEvent = { refused: ErrorInfo['code'] } | { dropped: 'slow' | 'flood' };

/** The features as a node's sockets meet them, whether they run in this process or in another. */
export interface Gateway {
  /** Gives the player, or null for a spectator, or throws the refusal of the connection. */
  authenticate(address: string, token: unknown): Promise<Player | null>;
  connect(session: Session): void;
  disconnect(session: Session): void;
  /** A callback, not a promise: an answer must keep its place among the events around it. */
  dispatch(session: Session, request: Request, answer: (answer: Answer) => void): void;
  count(event: MetricEvent): void;
}
