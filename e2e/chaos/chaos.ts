import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '../../shared/index.ts';
import { audit } from './audit.ts';
import { Cluster, SingleServer } from './servers.ts';
import { connectPlayers, Acknowledged } from './simulated-players.ts';

/** Longer than the 2 s for which a recovered battle waits, so that battles end between kills. */
const MAX_UPTIME_MS = 3500;
/** Every so often the server stays up for long enough that a deadline which it has extended passes. */
const [LONG_UPTIME_MS, LONG_UPTIME_EVERY] = [10_000, 10];
const WIND_DOWN_MS = 120_000;

/** The seed decides the armies, the formats and the moments of the faults. How they interleave is up to the machine. */
export async function runChaos({ kills, seed, nodes = 1, onKill = () => {} }) {
  let streams = 0;
  const rngFor = () => createRng(createHash('md5').update(`${seed} ${streams++}`).digest('hex'));
  const [acknowledged, faultRng] = [new Acknowledged(), rngFor()];
  const windDown = new AbortController();
  const servers = nodes === 1 ? new SingleServer() : new Cluster(nodes, faultRng);
  const { otherFaults } = servers;
  let clients = [];
  let isOver = false;
  try {
    const { everyone, play } = await connectPlayers(await servers.start(), rngFor, acknowledged);
    clients = everyone;
    const playing = play(() => isOver);
    const stayUp = (ms = faultRng.int(0, MAX_UPTIME_MS)) => Promise.race([sleep(ms), playing]);
    for (let count = 1; count <= kills; count++) {
      await stayUp(count % LONG_UPTIME_EVERY === 0 ? LONG_UPTIME_MS : undefined);
      await servers.kill();
      onKill(count);
      if (otherFaults.length > 0)
        await stayUp().then(otherFaults[(count - 1) % otherFaults.length]);
    }
    isOver = true;
    const stuck = sleep(WIND_DOWN_MS, ['play did not come to an end'], {
      signal: windDown.signal,
    }).catch(() => []);
    const hung = await Promise.race([playing.then(() => []), stuck]);
    const { problems, counts } = await audit(servers.server, acknowledged);
    return {
      problems: [...hung, ...problems, ...servers.problems],
      counts: { kills, ...servers.counts, ...counts },
    };
  } catch (error) {
    // The cause is most likely in a server's log.
    return { problems: [error.stack, ...servers.problems], counts: {} };
  } finally {
    isOver = true;
    windDown.abort();
    for (const client of clients) client.close();
    await servers.close();
  }
}
