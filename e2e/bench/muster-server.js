// The built server, with its storage.
import { startServer } from '../../dist/server/app/server.js';
import { DEFAULT_LIMITS } from '../../dist/server/lib/limits.js';
import { reportUsage } from './report-usage.js';

// Everyone comes from one address. The limiters stay on, since they cost time and memory too.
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
reportUsage(server.addresses.local);
