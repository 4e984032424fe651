import { resolve } from 'node:path';
import { startServer } from '../app.ts';
import { DEFAULT_LIMITS, NO_LIMITS } from '../limits.ts';
import { banner } from './banner.ts';
import type { ServeFlags } from './serve-flags.ts';

export async function serve(flags: ServeFlags): Promise<void> {
  const dataFolder = resolve(flags.data);
  const server = await startServer({
    host: flags.host,
    port: flags.port,
    dataFolder,
    publicUrl: flags.publicUrl,
    abandonMs: flags.abandonSeconds * 1000,
    limits: flags.limits ? DEFAULT_LIMITS : NO_LIMITS,
  });

  // A terminal and npm may both pass on one Ctrl+C.
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    stopping ??= server.close().then(() => process.exit(0));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);

  if (!flags.quiet) console.log(await banner(server.addresses, flags.publicUrl, dataFolder));
}
