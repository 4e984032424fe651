import type { Assembly, Ports } from './assembly.ts';
import { wireFeatures } from './features.ts';
import { createRelaySite } from './http/relay-site.ts';
import { createSite } from './http/site.ts';
import { keyIn } from './operator/key.ts';
import { codeOf } from './plain-error.ts';
import { OwnHall } from './socket/own-hall.ts';
import { createIo, dropSockets, serveSockets } from './socket/sockets.ts';
import { openSqlite, unusableFolder } from './store/sqlite.ts';

/** A server on SQLite, where the sockets and the features share one process for life. */
export async function assembleSingle({
  options,
  settings,
  http,
  serveSites,
}: Ports): Promise<Assembly> {
  const database = await openSqlite(options.dataFolder, settings.log);
  const { services, start, stopClocks } = wireFeatures(database.db, settings);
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
    throw codeOf(error).startsWith('SQLITE_') ? unusableFolder(options.dataFolder, error) : error;
  }
  const io = createIo();
  serveSockets(http, io, new OwnHall(services, { io, census: io.sockets.adapter }), settings);

  const close = async (): Promise<void> => {
    await stopClocks();
    const closed = dropSockets(io);
    http.closeAllConnections();
    await services.keeper.stop();
    await database.close();
    await closed;
  };
  return { io, services, close };
}
