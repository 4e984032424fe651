// The messages between nodes. Two releases run together during an upgrade, so no type, kind or
// field may be renamed. On the wire, `owner` is the leader and `fault` is an error.
import type { OutgoingHttpHeaders } from 'node:http';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { ConnectionOptions } from '../../shared/protocol/changes.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { DispatchResult, MetricEvent, Request } from '../api/socket/gateway.ts';

/** The interval of the heartbeats between the leader and the other nodes. */
export const HEARTBEAT_MS = 500;
/** After this long without a heartbeat, a node counts as dead. */
export const NODE_TIMEOUT_MS = 4000;

/** A connected socket, as its node describes it to a new leader. */
export interface SocketState extends ConnectionOptions {
  id: string;
  address: string;
  token: string | null;
  rooms: string[];
  /** The rooms of its player's matches and tournaments that were unfinished when last sent. */
  awaited: string[];
}

export interface HttpCall {
  site: 'main' | 'relay';
  method: string;
  url: string;
  headers: OutgoingHttpHeaders;
  remoteAddress: string;
  /** Base64, like the body of the reply. */
  body: string;
}

export interface HttpReply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: string;
}

/** The calls that a node makes to the leader, each as `[request, reply]`. */
export interface Calls {
  /** Registers the node and its sockets with a new leader. */
  hello: [{ visits: SocketState[] }, null];
  /** The next five are `Gateway`'s authenticate, connect, disconnect, dispatch and count. */
  admit: [{ address: string; token: unknown }, Player | null];
  enter: [{ id: string; address: string; player?: Player } & ConnectionOptions, null];
  exit: [{ id: string }, null];
  ask: [{ id: string; request: Request }, DispatchResult];
  note: [MetricEvent, null];
  http: [HttpCall, HttpReply];
  /** The health check. It fails while the database is not writable. */
  check: [null, null];
}

export type Call = { [Kind in keyof Calls]: { kind: Kind; body: Calls[Kind][0] } }[keyof Calls];
export type CallResult<Value = unknown> = { value: Value } | { fault: ErrorInfo };

export type Message = { from: string; to?: string; epoch: number } & (
  | { type: 'call'; id: number; call: Call }
  /** A registered node's heartbeat. */
  | { type: 'here' }
  | { type: 'reply'; id: number; outcome: CallResult }
  | { type: 'join' | 'leave'; socketId: string; room: string }
  /** The leader's heartbeat, to all nodes. */
  | { type: 'owner' }
  /** The leader does not know this node, which must send `hello` again. */
  | { type: 'who' }
  /** The leader steps down. If `isClean`, it began none of the unanswered calls. */
  | { type: 'bye'; isClean: boolean }
);
