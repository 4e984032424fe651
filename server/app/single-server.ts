import type { Assembly, Ports } from './options.ts';
import { createFeatures } from './wiring.ts';
import { createRelaySite } from '../api/http/relay-site.ts';
import { createSite } from '../api/http/site.ts';
import { keyIn } from '../lib/operator-key.ts';
import { codeOf } from '../lib/plain-error.ts';
import { LocalGateway } from '../api/socket/local-gateway.ts';
import { createIo, dropSockets, serveSockets } from '../api/socket/transport/socket-server.ts';
import { openSqlite, dataFolderError } from '../store/sqlite.ts';

/** A server on SQLite, where the sockets and the features share one process for life. */
export async function startSingleServer({
  options,
  settings,
  http,
  serveSites,
}: Ports): Promise<Assembly> {
  const database = await openSqlite(options.dataFolder, settings.log);
  const { services, start, stopClocks } = createFeatures(database.db, settings);
  try {
    const operatorKey = options.operatorKey ?? keyIn(options.dataFolder);
    await start('restart');
    serveSites({
      main: createSite(services, { publicUrl: options.publicUrl, operatorKey }),
      relay: createRelaySite(services, settings.siteUrl),
    });
  } catch (error) {
    await stopClocks();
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
    await stopClocks();
    const closed = dropSockets(io);
    http.closeAllConnections();
    await services.matchManager.stop();
    await database.close();
    await closed;
  };
  return { io, services, close };
}
