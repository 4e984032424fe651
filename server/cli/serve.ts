import { resolve } from 'node:path';
import { startServer } from '../app/server.ts';
import { DEFAULT_LIMITS, NO_LIMITS } from '../lib/limits.ts';
import { createLog } from '../lib/log.ts';
import { isGoodKey, KEY_RULE } from '../lib/operator-key.ts';
import { VERSION } from '../lib/package.ts';
import { PlainError } from '../lib/plain-error.ts';
import { withoutPassword } from '../lib/secrets.ts';
import { banner } from './banner.ts';
import type { ServeFlags } from './serve-flags.ts';
import { requireUrl } from './service-url.ts';

export async function serve(flags: ServeFlags): Promise<void> {
  const dataFolder = resolve(flags.data);
  const { operatorKey, trustProxy } = flags;
  // Checked here, since Commander would print the key in its error message.
  if (operatorKey !== undefined && !isGoodKey(operatorKey))
    throw new PlainError(`--operator-key: ${KEY_RULE}`);
  const database = flags.database && requireUrl('--database', flags.database);
  const redis = flags.redis && requireUrl('--redis', flags.redis);
  if (redis && !database)
    throw new PlainError('--redis needs --database: nodes share a PostgreSQL database.');
  const storage = database ? withoutPassword(database) : dataFolder;
  const log = createLog(flags.logLevel);
  const server = await startServer({
    host: flags.host,
    port: flags.port,
    relayPort: flags.relayPort,
    dataFolder,
    publicUrl: flags.publicUrl,
    abandonMs: flags.abandonSeconds * 1000,
    limits: flags.limits ? DEFAULT_LIMITS : NO_LIMITS,
    allowOrigins: flags.allowOrigin,
    ...{ database, redis, trustProxy, operatorKey, log },
  });
  log.info(
    {
      version: VERSION,
      url: server.addresses.local,
      ...(database ? { database: storage } : { dataFolder }),
      limits: flags.limits,
    },
    'started',
  );

  // A terminal and npm may both pass on one Ctrl+C. Closing the terminal sends SIGHUP.
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    stopping ??= server.close().then(() => {
      log.info({}, 'stopped');
      process.exit(0);
    });
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);

  if (!flags.quiet)
    console.log(banner(server, flags.publicUrl, storage, !database || operatorKey !== undefined));
}
