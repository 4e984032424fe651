import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions } from 'socket.io';
import type { ErrorInfo } from '../../../../shared/engine/result.ts';
import { MAX_MESSAGE_BYTES } from '../../../lib/limits.ts';
import { errorInfoOf } from '../../../lib/request-error.ts';
import { terminate, isTerminated, type EngineSocket } from './backlog.ts';
import { encodeAsJsonOnly } from './direct-write.ts';
import { DirectAdapter, PING_INTERVAL_MS, PING_TIMEOUT_MS } from './fan-out.ts';
import { ConnectionGuard, type SocketServices } from './connection-guard.ts';
import type { Gateway } from '../gateway.ts';
import { measuredRequest } from './request-size.ts';
import { trimConnections } from './trim.ts';
import type { Connection, Io } from '../rooms.ts';

/** How long a new connection has to send its Socket.IO handshake. */
const CONNECT_TIMEOUT_MS = 10_000;

export const createIo = (options: Partial<ServerOptions> = {}): Io =>
  new Server({
    serveClient: false,
    connectTimeout: CONNECT_TIMEOUT_MS,
    adapter: DirectAdapter,
    ...options,
  });

/** All sockets share these listeners, which saves memory. */
function forwardToGateway(io: Io, gateway: Gateway, { log }: SocketServices): void {
  function onRequest(this: Connection, name: unknown, ...args: unknown[]): void {
    if (isTerminated(this.conn)) return;
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? (last as (reply: object) => void) : undefined;
    const request = measuredRequest(name, acknowledge ? args.slice(0, -1) : args, log);
    gateway.dispatch(this, request, ({ reply, isFlood }) => {
      if (isFlood && !isTerminated(this.conn)) {
        gateway.count({ dropped: 'flood' });
        terminate(this.conn);
      }
      acknowledge?.(reply);
    });
  }
  function onDisconnect(this: Connection): void {
    gateway.disconnect(this);
  }
  io.on('connection', (socket) => {
    socket.onAny(onRequest).on('disconnect', onDisconnect);
    gateway.connect(socket);
  });
}

/** Accepts this node's sockets and forwards their requests to the gateway. */
export function serveSockets(
  http: HttpServer,
  io: Io,
  gateway: Gateway,
  services: SocketServices,
): void {
  const guard = new ConnectionGuard(services, gateway);
  const countError = (error: unknown): ErrorInfo => {
    const info = errorInfoOf(error, services.log);
    gateway.count({ refused: info.code });
    return info;
  };
  encodeAsJsonOnly(io);
  io.attach(http, {
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, answer) => {
      guard.checkHandshake(request).then(
        () => answer(null, true),
        (error: unknown) => answer(countError(error).message, false),
      );
    },
  });
  io.engine.on('connection', (conn: EngineSocket) => guard.track(conn));
  io.use((socket, next) => {
    if (isTerminated(socket.conn)) return;
    guard.authenticate(socket).then(
      () => next(),
      (error: unknown) => {
        const info = countError(error);
        next(Object.assign(new Error(info.message), { data: info }));
      },
    );
  });
  forwardToGateway(io, gateway, services);
  trimConnections(http, io);
}

/** Closes the transports without a Socket.IO disconnect, so that clients reconnect on their own. */
export function dropSockets(io: Io): Promise<void> {
  io.engine.close();
  return io.close();
}
