import { createServer, type RequestListener, type Server } from 'node:http';
import { games as registeredGames } from '../../shared/games/registry.ts';
import { message } from '../../shared/text/message.ts';
import type { Api, Backend, ServerOptions } from './options.ts';
import { createRelaySite } from '../api/http/relay-site.ts';
import { createSite } from '../api/http/site.ts';
import type { Settings } from '../api/services.ts';
import { serveSockets } from '../api/socket/transport/socket-server.ts';
import { ProxyTrust } from '../api/proxy-trust.ts';
import { addressesOf, type Addresses } from '../lib/addresses.ts';
import { listen } from './listen.ts';
import { DEFAULT_LIMITS } from '../lib/limits.ts';
import { createLog } from '../lib/log.ts';
import { Metrics } from '../lib/metrics.ts';

export interface RunningServer {
  addresses: Addresses;
  relayUrl: string | null;
  backend: Backend;
  close(): Promise<void>;
}

/** For clients that send or read too slowly. WebSockets have their pings instead. */
const HTTP_TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000 };
const IDLE_TIMEOUT_MS = 60_000;
const RELAY_HOST = '127.0.0.1';

const stillStarting: RequestListener = (_request, response) => {
  const error = {
    code: 'ERR_UNAVAILABLE',
    ...message('server.starting', 'the server is starting'),
  };
  response.writeHead(503, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }));
};

const newHttpServer = (): Server =>
  createServer(HTTP_TIMEOUTS, stillStarting).setTimeout(IDLE_TIMEOUT_MS);

function settingsOf(options: ServerOptions, port: number): Settings {
  const { host, publicUrl, abandonMs, log = createLog() } = options;
  return {
    games: options.games ?? registeredGames,
    limits: options.limits ?? DEFAULT_LIMITS,
    addresses: () => [...(publicUrl ? [publicUrl] : []), ...addressesOf(host, port).lan],
    metrics: new Metrics(),
    proxyTrust: new ProxyTrust(options, log),
    ...{ log, abandonMs },
  };
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const [http, relayHttp] = [newHttpServer(), newHttpServer()];
  try {
    // The ports come first, so that a second `npm start` is told so before it touches the data.
    const port = await listen(http, options.host, options.port);
    const relayUrl =
      options.relayPort === undefined
        ? null
        : `http://${RELAY_HOST}:${await listen(relayHttp, RELAY_HOST, options.relayPort, '--relay-port')}`;
    const addresses = addressesOf(options.host, port);
    const serve = ({ io, gateway, services, operatorKey }: Api): void => {
      const { publicUrl } = options;
      const relaySite = createRelaySite(services, publicUrl ?? addresses.local);
      http
        .off('request', stillStarting)
        .on('request', createSite(services, { publicUrl, operatorKey }));
      relayHttp.off('request', stillStarting).on('request', relaySite);
      serveSockets(http, io, gateway, services);
    };
    const listeners = { options, settings: settingsOf(options, port), http, serve };
    // Loaded late, so that each kind of server loads only the drivers that it uses.
    const backend = await (options.database === undefined
      ? (await import('./single-server.ts')).startSingleServer(listeners)
      : (await import('./cluster-node.ts')).startClusterNode(listeners, options.database));
    const close = (): Promise<void> => {
      relayHttp.close().closeAllConnections();
      return backend.close();
    };
    return { addresses, relayUrl, backend, close };
  } catch (error) {
    for (const server of [http, relayHttp]) server.close().closeAllConnections();
    throw error;
  }
}
