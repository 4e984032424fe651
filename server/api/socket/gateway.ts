import type { ErrorInfo } from '../../../shared/engine/result.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { Visitor } from './rooms.ts';

/** What a socket sent, once its size has been checked. */
export type Request = { name: string } & ({ args: unknown[]; size: number } | { fault: ErrorInfo });

export interface Answer {
  reply: object;
  /** The caller is not listening to refusals, and should be cut off. */
  isFlood?: boolean;
}

/** What a node has done by itself, for the metrics. */
export type Incident = { refused: ErrorInfo['code'] } | { dropped: 'slow' | 'flood' };

/** The features as a node's sockets meet them, whether they run in this process or in another. */
export interface Gateway {
  /** Gives the player, or null for a spectator, or throws the refusal of the connection. */
  admit(address: string, token: unknown): Promise<Player | null>;
  enter(visitor: Visitor): void;
  exit(visitor: Visitor): void;
  /** A callback, not a promise: an answer must keep its place among the events around it. */
  ask(visitor: Visitor, request: Request, answer: (answer: Answer) => void): void;
  note(incident: Incident): void;
}
