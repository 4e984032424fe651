import { createServer, type RequestListener, type Server } from 'node:http';
import type { Catalogue } from '../shared/engine/catalogue.ts';
import { games as registeredGames } from '../shared/games/registry.ts';
import { Callers, type Exposure } from './callers.ts';
import { wireFeatures } from './features.ts';
import { addressesOf, type Addresses } from './http/addresses.ts';
import { listen } from './http/listen.ts';
import { createRelaySite } from './http/relay-site.ts';
import { createSite } from './http/site.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { createLog, type Log } from './log.ts';
import { keyIn } from './operator/key.ts';
import type { Services } from './services.ts';
import type { Io } from './socket/rooms.ts';
import { serveSockets } from './socket/sockets.ts';
import { openSqlite } from './store/sqlite.ts';

export interface ServerOptions extends Exposure {
  host: string;
  port: number;
  /** For outside judges of Towers, on loopback. */
  relayPort?: number;
  dataFolder: string;
  abandonMs: number;
  /** By default, the one in the data folder. */
  operatorKey?: string;
  limits?: Limits;
  games?: Catalogue;
  log?: Log;
}

export interface RunningServer {
  addresses: Addresses;
  relayUrl: string | null;
  services: Services;
  io: Io;
  close(): Promise<void>;
}

/** For clients that send or read too slowly. WebSockets have their pings instead. */
const HTTP_TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000 };
const IDLE_TIMEOUT_MS = 60_000;
const RELAY_HOST = '127.0.0.1';

const stillStarting: RequestListener = (_request, response) => {
  const error = { code: 'ERR_UNAVAILABLE', message: 'the server is starting' };
  response.writeHead(503, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }));
};

const newHttpServer = (): Server =>
  createServer(HTTP_TIMEOUTS, stillStarting).setTimeout(IDLE_TIMEOUT_MS);

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // The ports come first, so that a second `npm start` is told so before it touches the data.
  const [http, relayHttp] = [newHttpServer(), newHttpServer()];
  try {
    const port = await listen(http, options.host, options.port);
    const relayPort =
      options.relayPort === undefined
        ? undefined
        : await listen(relayHttp, RELAY_HOST, options.relayPort, '--relay-port');
    return await assemble(http, relayHttp, { ...options, port, relayPort });
  } catch (error) {
    for (const server of [http, relayHttp]) server.close().closeAllConnections();
    throw error;
  }
}

async function assemble(
  http: Server,
  relayHttp: Server,
  options: ServerOptions,
): Promise<RunningServer> {
  const { host, port, relayPort, publicUrl, abandonMs } = options;
  const addresses = addressesOf(host, port);
  const log = options.log ?? createLog();
  const callers = new Callers(options, log);
  const database = await openSqlite(options.dataFolder);
  const { services, start, stopClocks } = wireFeatures(database.db, {
    games: options.games ?? registeredGames,
    limits: options.limits ?? DEFAULT_LIMITS,
    log,
    addresses: () => [...(publicUrl ? [publicUrl] : []), ...addressesOf(host, port).lan],
    callers,
    abandonMs,
  });
  try {
    const operatorKey = options.operatorKey ?? keyIn(options.dataFolder);
    await start();
    http
      .off('request', stillStarting)
      .on('request', createSite(services, { publicUrl, operatorKey }));
    relayHttp
      .off('request', stillStarting)
      .on('request', createRelaySite(services, publicUrl ?? addresses.local));
  } catch (error) {
    await stopClocks();
    await database.close();
    throw error;
  }
  const io = serveSockets(http, services);

  const close = async (): Promise<void> => {
    relayHttp.close().closeAllConnections();
    await stopClocks();
    // Dropping connections, unlike disconnecting them, lets clients come back by themselves.
    io.engine.close();
    const closed = io.close();
    http.closeAllConnections();
    await services.keeper.stop();
    await database.close();
    await closed;
  };
  const relayUrl = relayPort === undefined ? null : `http://${RELAY_HOST}:${relayPort}`;
  return { addresses, relayUrl, services, io, close };
}
