import type { Backend, Listeners } from './options.ts';
import { createFeatures } from './wiring.ts';
import { createRelaySite } from '../api/http/relay-site.ts';
import { createSite } from '../api/http/site.ts';
import { keyIn } from '../lib/operator-key.ts';
import { codeOf } from '../lib/plain-error.ts';
import { LocalGateway } from '../api/socket/local-gateway.ts';
import { createIo, dropSockets, serveSockets } from '../api/socket/transport/socket-server.ts';
import { openSqlite, dataFolderError } from '../store/sqlite.ts';

/** A server on SQLite: one process has the sockets and runs the features. */
export async function startSingleServer({
  options,
  settings,
  http,
  serveSites,
}: Listeners): Promise<Backend> {
  const database = await openSqlite(options.dataFolder, settings.log);
  const { services, start, stopTimers } = createFeatures(database.db, settings);
  try {
    const operatorKey = options.operatorKey ?? keyIn(options.dataFolder);
    await start('restart');
    serveSites({
      main: createSite(services, { publicUrl: options.publicUrl, operatorKey }),
      relay: createRelaySite(services, settings.siteUrl),
    });
  } catch (error) {
    await stopTimers();
    await database.close();
    throw codeOf(error).startsWith('SQLITE_') ? dataFolderError(options.dataFolder, error) : error;
  }
  const io = createIo();
  serveSockets(
    http,
    io,
    new LocalGateway(services, { io, membership: io.sockets.adapter }),
    settings,
  );

  const close = async (): Promise<void> => {
    await stopTimers();
    const closed = dropSockets(io);
    http.closeAllConnections();
    await services.matches.stop();
    await database.close();
    await closed;
  };
  return { io, services, close };
}
