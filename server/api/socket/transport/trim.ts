// Frees what Socket.IO and engine.io keep of a connection and never use again, which is nearly half of
// its memory. It relies on their private fields, and `trim.test.ts` checks those.
import type { Server as HttpServer } from 'node:http';
import { at } from '../../../../shared/engine/at.ts';
import type { Connection, Io } from '../rooms.ts';

type Listener = () => void;

interface Emitter extends NodeJS.EventEmitter {
  _events: Record<string | symbol, Listener | Listener[]>;
}

interface SocketInternals extends Emitter {
  handshake: unknown;
  acks: Map<number, Listener>;
  _anyListeners: Listener[];
  client: { decoder: { _callbacks: { $decoded: Listener[] } } };
  conn: Emitter & {
    request: unknown;
    server: { opts: object };
    cleanupFn: Listener[];
    /** Only a WebSocket transport has a socket. */
    transport: Emitter & {
      opts: object;
      socket?: Emitter & { _socket: Record<PropertyKey, unknown> };
    };
  };
}

/** No event of the server asks for an acknowledgement, so one empty map serves every socket. */
const NO_ACKS = new Map<number, Listener>();

/** Listeners must inherit nothing, since a client chooses the names that are looked up among them. */
const EMPTY = Object.create(null) as object;

/** Node 24 marks an array of listeners. Without the mark, one that removes itself skips the next. */
function withSymbolsOf(original: object, copy: Listener[]): Listener[] {
  for (const key of Object.getOwnPropertySymbols(original)) {
    Reflect.set(copy, key, Reflect.get(original, key));
  }
  return copy;
}

/** Node keeps an emitter's listeners in a hash table, which is three times the size of an object. */
function compactListeners(emitter: Emitter): void {
  const listeners = Object.create(EMPTY) as Emitter['_events'];
  for (const event of emitter.eventNames()) {
    const original = emitter._events[event] ?? [];
    // Either event ends a connection, so its listeners need none of the wrappers that `once` adds.
    const isFinal = event === 'close' || event === 'error';
    const all = (isFinal ? emitter.listeners(event) : emitter.rawListeners(event)) as Listener[];
    listeners[event] = all.length === 1 ? at(all, 0) : withSymbolsOf(original, all);
  }
  emitter._events = listeners;
}

/** Removes an event's first listener, if it is the function of that name. */
function removeFirst(emitter: NodeJS.EventEmitter, event: string, name: string): void {
  const [first] = emitter.listeners(event) as Listener[];
  if (first?.name === name) emitter.off(event, first);
}

/** The HTTP server's idle timer, which `ws` has stopped, and the cached address of the peer. */
function trimTcp(tcp: Record<PropertyKey, unknown>): void {
  const timer = Object.getOwnPropertySymbols(tcp).find((key) => key.description === 'timeout');
  if (timer) tcp[timer] = null;
  tcp._peername = null;
}

function trim(connection: Connection): void {
  const socket = connection as unknown as SocketInternals;
  const { conn, client } = socket;
  const { transport } = conn;
  socket.handshake = { auth: connection.handshake.auth };
  conn.request = null;
  socket.acks = NO_ACKS;

  // An array that was pushed to has room for 17 elements, and a copy has none to spare.
  socket._anyListeners = socket._anyListeners.slice();
  conn.cleanupFn = conn.cleanupFn.slice();
  client.decoder._callbacks.$decoded = client.decoder._callbacks.$decoded.slice();

  if (transport.socket) {
    // These served the HTTP handshake.
    transport.removeAllListeners('headers');
    removeFirst(transport.socket, 'error', 'onUpgradeError');
    compactListeners(transport.socket);
    trimTcp(transport.socket._socket);
    // Each transport gets a copy of some of these.
    transport.opts = conn.server.opts;
  }
  for (const emitter of [socket, conn, transport]) compactListeners(emitter);
}

/** Call it last. A connected socket then has no `request`, and only the `auth` of its handshake. */
export function trimConnections(http: HttpServer, io: Io): void {
  // engine.io has just made a response for middleware, whose unnamed listener keeps the request alive.
  http.on('upgrade', (_request, tcp) => removeFirst(tcp, 'close', ''));
  io.on('connection', trim);
}
