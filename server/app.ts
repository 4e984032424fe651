import { createServer, type RequestListener, type Server } from 'node:http';
import type { Catalogue } from '../shared/engine/catalogue.ts';
import { games as registeredGames } from '../shared/games/registry.ts';
import { Chat } from './chat/chat.ts';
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
import { Queue } from './queue/queue.ts';
import { Profiles } from './ratings/profiles.ts';
import { rateMatch } from './ratings/rate-match.ts';
import { Ratings } from './ratings/ratings.ts';
import type { Services } from './services.ts';
import type { Io } from './socket/rooms.ts';
import { serveSockets } from './socket/sockets.ts';
import { ChatStore } from './store/chat-store.ts';
import { GroupCommit } from './store/group-commit.ts';
import { writeHeartbeat } from './store/heartbeat.ts';
import { HistoryStore } from './store/history-store.ts';
import { LoadoutStore } from './store/loadout-store.ts';
import { MatchStore } from './store/match-store.ts';
import { PlayerStore } from './store/player-store.ts';
import { QueueStore } from './store/queue-store.ts';
import { RatingStore } from './store/rating-store.ts';
import type { Database } from './store/schema.ts';
import { openSqlite } from './store/sqlite.ts';
import { Workshop } from './workshop/workshop.ts';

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

function wireFeatures(db: Database, options: ServerOptions): Services & { upkeep: Upkeep } {
  const { games = registeredGames, limits = DEFAULT_LIMITS, log = createLog() } = options;
  const commits = new GroupCommit(db, writeHeartbeat);
  const matchStore = new MatchStore(db, commits, rateMatch);
  const presence = new Presence();
  const keeper = new Keeper(matchStore, games, log);
  const players = new Players(new PlayerStore(db, commits));
  const matches = new Matches(keeper, games, limits);
  const ratings = new Ratings(new RatingStore(db));
  const core = { games, keeper, matches, players, presence, ratings, limits, log };
  const queue = new Queue({ ...core, store: new QueueStore(db, commits) });
  players.holders.push(
    { release: (id) => queue.leave(id) },
    { release: (id) => matches.leaveAll(id), rename: (player) => matches.rename(player) },
  );
  return {
    ...core,
    queue,
    lobby: new LobbyFeed(keeper, presence, queue, log),
    profiles: new Profiles(players, ratings, new HistoryStore(db), games),
    chat: new Chat(new ChatStore(db, commits), keeper, limits),
    workshop: new Workshop(new LoadoutStore(db, commits), games, limits),
    upkeep: new Upkeep(keeper, matchStore, presence, options.abandonMs, log),
  };
}

async function assemble(http: Server, options: ServerOptions): Promise<RunningServer> {
  const { host, port } = options;
  const database = await openSqlite(options.dataFolder);
  const { upkeep, ...services } = wireFeatures(database.db, options);
  const { keeper, lobby, queue } = services;
  const stopClocks = async (): Promise<void> => {
    lobby.stop();
    await queue.stop();
    await upkeep.stop();
  };
  try {
    await upkeep.start();
    await queue.start();
    lobby.start();
  } catch (error) {
    await stopClocks();
    await database.close();
    throw error;
  }

  const reach = { publicUrl: options.publicUrl, lanUrl: () => addressesOf(host, port).lan[0] };
  http.off('request', stillStarting).on('request', createSite(services, reach));
  const io = serveSockets(http, services);

  const close = async (): Promise<void> => {
    await stopClocks();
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
