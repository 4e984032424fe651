import { io, WebSocket, XHR, type Socket } from 'socket.io-client';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { ClientEvents, ServerEvents } from '../../shared/protocol/events.ts';
import { BASE_PATH } from './address.ts';
import { identity, saveIdentity, suspendIdentity } from './identity.ts';
import { waitForServer } from './wait-for-server.ts';
import { createStore } from './store.ts';

const RETRY_MS = 1000;
const PROBE_TIMEOUT_MS = 1000;
/** Firefox delays each WebSocket longer after every failed one, up to a minute. */
const MAX_FAILED_CONNECTS = 3;

/** Early Safari 15 can refuse a WebSocket at once, before Engine.IO listens for errors. */
class DeferredWebSocket extends WebSocket {
  override doOpen(): this {
    queueMicrotask(() => this.readyState === 'opening' && super.doOpen());
    return this;
  }
}

// A WebSocket always opens a new connection. Polling may reuse one that died while the device slept.
const WEBSOCKET_FIRST = [DeferredWebSocket, XHR];
const POLLING_FIRST = [XHR, DeferredWebSocket];

export const socket: Socket<ServerEvents, ClientEvents> = io({
  path: `${BASE_PATH}/socket.io`,
  auth: (send) => send({ token: identity.get()?.token, changes: true, shortReplies: true }),
  transports: WEBSOCKET_FIRST,
  tryAllTransports: true,
  reconnectionDelay: 250,
  reconnectionDelayMax: RETRY_MS,
  timeout: 8000,
});

export const isReconnecting = createStore(false);

/** The error with which a connection limit rejected this page. */
export const connectionError = createStore<ErrorInfo | null>(null);
export const isBanned = createStore(false);

let failedConnects = 0;
let transportSwitches = 0;

function reconnectNow(): void {
  socket.disconnect().connect();
}

/** Stops connecting until a plain HTTP request succeeds. Browsers do not delay those. */
async function reconnectOnceServerAnswers(transports: typeof WEBSOCKET_FIRST): Promise<void> {
  socket.disconnect();
  await waitForServer();
  if (socket.active) return;
  socket.io.opts.transports = transports;
  socket.connect();
  socket.io.opts.transports = WEBSOCKET_FIRST;
}

socket.on('connect', () => {
  [failedConnects, transportSwitches] = [0, 0];
  isReconnecting.set(false);
  connectionError.set(null);
});

socket.on('disconnect', (reason) => {
  if (reason !== 'io client disconnect') isReconnecting.set(true);
  if (reason === 'io server disconnect') socket.connect();
});

socket.on('connect_error', (error: Error & { data?: ErrorInfo }) => {
  if (error.data?.code === 'ERR_UNAUTHORIZED' || error.data?.code === 'ERR_FORBIDDEN') {
    isBanned.set(error.data.code === 'ERR_FORBIDDEN');
    suspendIdentity();
    return;
  }
  isReconnecting.set(true);
  connectionError.set(error.data?.code === 'ERR_RATE_LIMIT' ? error.data : null);
  // Socket.IO tries again by itself, except after the server has rejected the connection.
  if (!socket.active) {
    setTimeout(() => socket.active || socket.connect(), RETRY_MS);
    return;
  }
  failedConnects += 1;
  // eslint-disable-next-line no-restricted-syntax -- Socket.IO's own word, which is not shown
  if (failedConnects < MAX_FAILED_CONNECTS && error.message !== 'timeout') return;
  // Alternate which transport goes first, since one that hangs keeps the other from being tried.
  void reconnectOnceServerAnswers(++transportSwitches % 2 === 1 ? WEBSOCKET_FIRST : POLLING_FIRST);
});

let connectedToken = identity.get()?.token;
identity.subscribe(() => {
  const token = identity.get()?.token;
  if (token === connectedToken) return;
  connectedToken = token;
  if (token) isBanned.set(false);
  reconnectNow();
});

socket.on('player', ({ id, name }) => {
  const me = identity.get();
  if (me?.id === id && me.name !== name) saveIdentity({ ...me, name });
});

/** After sleep a dead connection can look alive for seconds, so test it with a request. */
function checkAfterWaking(): void {
  if (document.hidden) return;
  if (!socket.connected) {
    if (isReconnecting.get()) reconnectNow();
    return;
  }
  const probed = socket.id;
  socket.timeout(PROBE_TIMEOUT_MS).emit('server:time', {}, (timedOut: Error | null) => {
    if (!timedOut || socket.id !== probed) return;
    isReconnecting.set(true);
    reconnectNow();
  });
}

document.addEventListener('visibilitychange', checkAfterWaking);
window.addEventListener('online', checkAfterWaking);

/** Runs now if connected, and after every reconnect. Returns a function that stops it. */
export function whenConnected(action: () => void): () => void {
  if (socket.connected) action();
  socket.on('connect', action);
  return () => socket.off('connect', action);
}
