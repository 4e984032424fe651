// The figures of a cluster. `docs/performance.md` has the method.
import { Option, program } from 'commander';
import { startCluster } from '../../cluster/nodes.ts';
import { startPostgres, startRedis } from '../../cluster/services.ts';
import { closeAll } from '../crowds/connections.ts';
import { measureGaps } from './gaps.ts';
import { measureLeader } from './leader.ts';
import { measureShare } from './share.ts';
import { measureSpectators } from './spectators.ts';

/** Each prints its figures, and returns its goals as `[name, measured, at most]`. */
const PARTS = {
  share: measureShare,
  gaps: measureGaps,
  spectators: measureSpectators,
  leader: measureLeader,
};
/** A run that hangs ends the benchmark, and the servers go with it. */
const LONGEST_RUN_MS = 180_000;

const { only = Object.keys(PARTS) } = program
  .name('npm run bench:cluster --')
  .addOption(new Option('--only <parts...>').choices(Object.keys(PARTS)))
  .parse()
  .opts();

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);

/** Runs `work` on a new cluster. One node needs no Redis, and gets none. */
async function withCluster(size, work) {
  const watchdog = setTimeout(() => {
    throw new Error('a run did not end');
  }, LONGEST_RUN_MS);
  const cleanUps = [];
  const services = size > 1 ? { postgres, redis } : { postgres };
  try {
    const cluster = await startCluster(services, size, (end) => cleanUps.push(end), [
      '--no-limits',
    ]);
    return await work(cluster, { postgres, redis });
  } finally {
    clearTimeout(watchdog);
    closeAll();
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  }
}

const goals = {};
try {
  for (const part of only) {
    for (const [name, measured, limit] of await PARTS[part](withCluster))
      goals[name] = {
        measured: Number(measured.toFixed(1)),
        goal: `≤ ${limit}`,
        met: measured <= limit,
      };
  }
} finally {
  await Promise.all([postgres.remove(), redis.stop()]);
}
if (Object.keys(goals).length > 0) console.table(goals);
process.exitCode = Object.values(goals).every(({ met }) => met) ? 0 : 1;
