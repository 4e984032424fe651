import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '../../shared/index.ts';
import { launchNode, leaderAmong } from '../cluster/nodes.ts';
import { startPostgres, startRedis } from '../cluster/services.ts';
import { serve } from '../support/muster.ts';
import { connectPlayers, Acknowledged } from './simulated-players.ts';
import { audit } from './audit.ts';

/** Longer than the 2 s for which a recovered battle waits, so that battles end between kills. */
const MAX_UPTIME_MS = 3500;
/** Every so often the server stays up for long enough that a deadline which it has extended passes. */
const [LONG_UPTIME_MS, LONG_UPTIME_EVERY] = [10_000, 10];
const WIND_DOWN_MS = 120_000;
const FLAGS = ['--no-limits'];

/** One server on SQLite, or several on PostgreSQL and Redis. */
async function startStorage(nodes) {
  if (nodes === 1) {
    const data = mkdtempSync(join(tmpdir(), 'muster-chaos-'));
    return {
      start: (port) => serve(data, port, FLAGS),
      close: () => rmSync(data, { recursive: true, force: true }),
    };
  }
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  return {
    start: (port) => launchNode(postgres.url, redis.url, { port, flags: FLAGS }),
    close: () => Promise.all([postgres.remove(), redis.stop()]),
  };
}

/** The seed decides the armies, the formats and the moments of the kills. How they interleave is up to the machine. */
export async function runChaos({ kills, seed, nodes = 1, onKill = () => {} }) {
  let streams = 0;
  const rngFor = () => createRng(createHash('md5').update(`${seed} ${streams++}`).digest('hex'));
  const [acknowledged, killRng, logs] = [new Acknowledged(), rngFor(), []];
  const windDown = new AbortController();
  const storage = await startStorage(nodes);
  const servers = [];
  let clients = [];
  let isOver = false;
  try {
    while (servers.length < nodes) servers.push(await storage.start(0));
    const { everyone, play } = await connectPlayers(
      servers.map(({ url }) => url),
      rngFor,
      acknowledged,
    );
    clients = everyone;
    const playing = play(() => isOver);
    for (let count = 1; count <= kills; count++) {
      const uptimeMs =
        count % LONG_UPTIME_EVERY === 0 ? LONG_UPTIME_MS : killRng.int(0, MAX_UPTIME_MS);
      await Promise.race([sleep(uptimeMs), playing]);
      // Killing the leader tests the most, so it is the victim at least every other time.
      const victim =
        nodes > 1 && count % 2 === 1 ? await leaderAmong(servers) : killRng.pick(servers);
      await victim.kill();
      logs.push(victim.output.stderr);
      onKill(count);
      servers[servers.indexOf(victim)] = await storage.start(victim.port);
    }
    isOver = true;
    const stuck = sleep(WIND_DOWN_MS, ['play did not come to an end'], {
      signal: windDown.signal,
    }).catch(() => []);
    const hung = await Promise.race([playing.then(() => []), stuck]);
    const { problems, counts } = await audit(servers[0], acknowledged);
    const logged = [...logs, ...servers.map(({ output }) => output.stderr)].filter(Boolean);
    return { problems: [...hung, ...problems, ...logged], counts };
  } finally {
    isOver = true;
    windDown.abort();
    for (const client of clients) client.close();
    await Promise.all(servers.map((server) => server.kill()));
    await storage.close();
  }
}
