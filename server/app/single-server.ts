import { hostname } from 'node:os';
import type { Services } from '../api/services.ts';
import { Gateway } from '../api/socket/gateway.ts';
import { createIo, dropSockets } from '../api/socket/transport/socket-server.ts';
import { keyIn } from '../lib/operator-key.ts';
import { codeOf } from '../lib/plain-error.ts';
import { ALL_SHARDS } from '../lib/shards.ts';
import { GroupCommit } from '../store/group-commit.ts';
import { openSqlite, dataFolderError } from '../store/sqlite.ts';
import { createLeader } from './leader.ts';
import { addGauges, observeCommits } from './observe.ts';
import type { Backend, Listeners } from './options.ts';
import { createMatchShards, createNodeFeatures } from './wiring.ts';

/** A server on SQLite: one process has the sockets, runs every match, and is its own leader. */
export async function startSingleServer({
  options,
  settings,
  http,
  serve,
}: Listeners): Promise<Backend> {
  const database = await openSqlite(options.dataFolder, settings.log);
  const commits = observeCommits(new GroupCommit(database.db), settings);
  const context = { ...settings, db: database.db, commits };
  const io = createIo();
  const shards = createMatchShards(context, io);
  const leader = createLeader(context, shards.host, { io, membership: io.sockets.adapter }, () =>
    Promise.resolve([{ node: hostname(), ...shards.capacity.status() }]),
  );
  const services: Services = {
    ...settings,
    ...leader.services,
    ...createNodeFeatures(context, leader.services, leader.matchServices),
    checkHealth: () =>
      commits.check().then(() => ({ isOverloaded: shards.capacity.status().isOverloaded })),
  };
  const gateway = new Gateway(io, services);
  addGauges(services, () => shards);
  shards.events.on('stored', (record) => void services.matchIndex.update(record));
  services.presence.on('change', (playerId, isOnline) => shards.setOnline(playerId, isOnline));
  services.players.on('renamed', (player) => gateway.rename(player));

  try {
    const operatorKey = options.operatorKey ?? keyIn(options.dataFolder);
    await shards.claim(ALL_SHARDS, { isRestart: true });
    await leader.start();
    serve({ io, gateway, services, operatorKey });
  } catch (error) {
    await leader.stop();
    await shards.stop({ hasRun: false });
    await database.close();
    throw codeOf(error).startsWith('SQLITE_') ? dataFolderError(options.dataFolder, error) : error;
  }

  const close = async (): Promise<void> => {
    await leader.stop();
    const closed = dropSockets(io);
    http.closeAllConnections();
    await shards.stop();
    await database.close();
    await closed;
  };
  return { io, services, shards, close };
}
