import type { OutgoingHttpHeaders } from 'node:http';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { Answer, MetricEvent, Request } from '../api/socket/gateway.ts';

/** How often the owner and the other nodes say that they are there. */
export const HEARTBEAT_MS = 500;
/** After this long without a beat, a node counts as gone. */
export const NODE_TIMEOUT_MS = 4000;

/** A socket, as its node tells the owner of it. */
export interface SocketState {
  id: string;
  address: string;
  token: string | null;
  rooms: string[];
  /** The rooms of the matches and tournaments that its player was last told are unfinished. */
  awaited: string[];
}

export interface HttpCall {
  site: 'main' | 'relay';
  method: string;
  url: string;
  headers: OutgoingHttpHeaders;
  remoteAddress: string;
  /** Base64, like the body of the answer. */
  body: string;
}

export interface HttpReply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: string;
}

/** What a node asks of the owner, and what it gets back. */
export interface Calls {
  hello: [{ visits: SocketState[] }, null];
  admit: [{ address: string; token: unknown }, Player | null];
  enter: [{ id: string; address: string; player?: Player }, null];
  exit: [{ id: string }, null];
  ask: [{ id: string; request: Request }, Answer];
  http: [HttpCall, HttpReply];
  note: [MetricEvent, null];
  /** Fails while the database takes no writes. */
  check: [null, null];
}

export type Call = { [Kind in keyof Calls]: { kind: Kind; body: Calls[Kind][0] } }[keyof Calls];
export type CallResult<Value = unknown> = { value: Value } | { fault: ErrorInfo };

export type Message = { from: string; to?: string; epoch: number } & (
  | { type: 'call'; id: number; call: Call }
  /** From a node that has said hello. */
  | { type: 'here' }
  | { type: 'reply'; id: number; outcome: CallResult }
  | { type: 'join' | 'leave'; socketId: string; room: string }
  /** From the owner, to all. */
  | { type: 'owner' }
  /** The owner does not know this node, which must say hello again. */
  | { type: 'who' }
  /** The owner has answered all that it ever will. If `isClean`, it began none of the rest. */
  | { type: 'bye'; isClean: boolean }
);
