import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase } from '../../server/testing/postgres.ts';
import { launch } from '../support/muster.ts';

export const OPERATOR_KEY = 'the-operator-key-of-the-cluster';

export const launchNode = (database, redisUrl, { port = 0, flags = [] } = {}) =>
  launch([
    ...['serve', '--host', '127.0.0.1', '--port', `${port}`, '--operator-key', OPERATOR_KEY],
    ...['--database', database, ...(redisUrl ? ['--redis', redisUrl] : []), ...flags],
  ]);

export const healthOf = (node) =>
  fetch(`${node.url}/healthz`, { signal: AbortSignal.timeout(5000) }).then(
    (response) => response.json(),
    () => ({}),
  );

/** Resolves with the leader, once every node follows it. */
export async function leaderAmong(nodes) {
  for (const giveUpAt = Date.now() + 30_000; Date.now() < giveUpAt; await sleep(50)) {
    const health = await Promise.all(nodes.map(healthOf));
    const leaders = nodes.filter((_, index) => health[index].isOwner);
    if (leaders.length === 1 && health.every(({ ok }) => ok)) return leaders[0];
  }
  throw new Error('the nodes have agreed on no leader');
}

/** Starts nodes on a new database, and lists the leader first. `onEnd` gets each one's clean-up. */
export async function startCluster({ postgres, redis }, count, onEnd, flags = []) {
  const database = await createDatabase(postgres.url);
  const add = async () => {
    const node = await launchNode(database, redis?.url, { flags });
    onEnd(() => node.kill());
    return node;
  };
  const nodes = await Promise.all(Array.from({ length: count }, add));
  const leader = await leaderAmong(nodes);
  return { nodes: [leader, ...nodes.filter((node) => node !== leader)], database, add };
}
