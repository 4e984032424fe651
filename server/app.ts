import { createServer, type RequestListener, type Server } from 'node:http';
import type { Catalogue } from '../shared/engine/catalogue.ts';
import { games as registeredGames } from '../shared/games/registry.ts';
import { addressesOf, type Addresses } from './http/addresses.ts';
import { listen } from './http/listen.ts';
import { createSite } from './http/site.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { LobbyFeed } from './lobby/feed.ts';
import { createLog, type Log } from './log.ts';
import { Keeper } from './matches/keeper.ts';
import { Matches } from './matches/matches.ts';
import { Upkeep } from './matches/upkeep.ts';
import { Players } from './players/players.ts';
import { Presence } from './players/presence.ts';
import type { Services } from './services.ts';
import type { Io } from './socket/rooms.ts';
import { serveSockets } from './socket/sockets.ts';
import { MatchStore } from './store/match-store.ts';
import { PlayerStore } from './store/player-store.ts';
import { openSqlite } from './store/sqlite.ts';

export interface ServerOptions {
  host: string;
  port: number;
  dataFolder: string;
  abandonMs: number;
  publicUrl?: string;
  limits?: Limits;
  games?: Catalogue;
  log?: Log;
}

export interface RunningServer {
  addresses: Addresses;
  services: Services;
  io: Io;
  close(): Promise<void>;
}

const stillStarting: RequestListener = (_request, response) => {
  const error = { code: 'ERR_UNAVAILABLE', message: 'the server is starting' };
  response.writeHead(503, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }));
};

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // The port comes first, so that a second `npm start` is told so before it touches the data.
  const http = createServer(stillStarting);
  const port = await listen(http, options.host, options.port);
  try {
    return await assemble(http, { ...options, port });
  } catch (error) {
    http.close().closeAllConnections();
    throw error;
  }
}

async function assemble(http: Server, options: ServerOptions): Promise<RunningServer> {
  const {
    host,
    port,
    games = registeredGames,
    limits = DEFAULT_LIMITS,
    log = createLog(),
  } = options;
  const database = await openSqlite(options.dataFolder);
  const matchStore = new MatchStore(database.db);
  const presence = new Presence();
  const keeper = new Keeper(matchStore, games, log);
  const lobby = new LobbyFeed(keeper, presence, log);
  const players = new Players(new PlayerStore(database.db));
  const matches = new Matches(keeper, games, limits);
  const services: Services = { games, keeper, matches, players, presence, lobby, limits, log };

  const upkeep = new Upkeep(keeper, matchStore, presence, options.abandonMs, log);
  await upkeep.start().catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  lobby.start();

  const reach = { publicUrl: options.publicUrl, lanUrl: () => addressesOf(host, port).lan[0] };
  http.off('request', stillStarting).on('request', createSite(services, reach));
  const io = serveSockets(http, services);

  const close = async (): Promise<void> => {
    lobby.stop();
    await upkeep.stop();
    // Dropping connections, unlike disconnecting them, lets clients come back by themselves.
    io.engine.close();
    const closed = io.close();
    http.closeAllConnections();
    await keeper.stop();
    await database.close();
    await closed;
  };
  return { addresses: addressesOf(host, port), services, io, close };
}
