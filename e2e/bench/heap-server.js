// The built server, in a process that reports its heap when asked.
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../dist/server/app.js';
import { DEFAULT_LIMITS, RATE_WINDOW_SECONDS } from '../../dist/server/limits.js';

// The limiters stay on, since they hold memory too.
const limits = Object.fromEntries(
  Object.entries(DEFAULT_LIMITS).map(([name, value]) => [name, value * 1000]),
);
const server = await startServer({
  host: '127.0.0.1',
  port: 0,
  dataFolder: process.argv[2],
  abandonMs: 900_000,
  limits,
});
process.send(server.addresses.local);

process.on('message', async () => {
  await sleep(RATE_WINDOW_SECONDS * 1000 + 500);
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await sleep(100);
  }
  process.send(process.memoryUsage());
});
process.on('disconnect', () => process.exit());
