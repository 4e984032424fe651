import { setTimeout as sleep } from 'node:timers/promises';
import { ALL_SHARDS, shardOf } from '../../server/lib/shards.ts';
import { createDatabase, query } from '../../server/testing/postgres.ts';
import { launch } from '../support/muster.ts';

export const OPERATOR_KEY = 'the-operator-key-of-the-cluster';

export const launchNode = (database, redisUrl, { port = 0, flags = [], command } = {}) =>
  launch(
    [
      ...['serve', '--host', '127.0.0.1', '--port', `${port}`, '--operator-key', OPERATOR_KEY],
      ...['--database', database, ...(redisUrl ? ['--redis', redisUrl] : []), ...flags],
    ],
    { command },
  );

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

/** The port of the node that has claimed each shard. A member's id is `host:port/random`. */
export async function portsByShard(database) {
  const claims = await query(database, 'select shard, member_id from claims where shard >= 0');
  return new Map(
    claims.map(({ shard, member_id }) => [shard, Number(/:(\d+)\//.exec(member_id)[1])]),
  );
}

/** Resolves once these nodes have all the shards, and none has more than its share. */
export async function balanced(database, nodes) {
  const share = Math.ceil(ALL_SHARDS.length / nodes.length);
  for (const giveUpAt = Date.now() + 30_000; Date.now() < giveUpAt; await sleep(50)) {
    const ports = [...(await portsByShard(database)).values()];
    const counts = nodes.map(({ port }) => ports.filter((each) => each === port).length);
    const total = counts.reduce((sum, count) => sum + count);
    if (total === ALL_SHARDS.length && Math.max(...counts) <= share) return;
  }
  throw new Error('the nodes have not shared the shards');
}

/** Finds which of these nodes runs a match, and puts one on a chosen node. */
export function placementOf(database, started) {
  const hostOf = async (matchId) => {
    const port = (await portsByShard(database)).get(shardOf(matchId));
    return started.findLast((node) => node.port === port);
  };
  /** Like `node.pair`, for a match that runs on `host`. */
  const pairOn = async (host, node, settings = {}, loadouts = []) => {
    const [ana, bob] = await Promise.all([node.player('Ana'), node.player('Bob')]);
    for (;;) {
      const { matchId } = await ana.must('match:create', {
        game: 'armies',
        tickMs: 10,
        ...settings,
      });
      if ((await hostOf(matchId)) !== host) {
        await ana.must('match:leave', { matchId });
        continue;
      }
      await bob.must('match:join', { matchId });
      for (const [seat, loadout] of loadouts.entries())
        await [ana, bob][seat].must('match:submit', { matchId, loadout });
      return { ana, bob, matchId };
    }
  };
  return { hostOf, pairOn };
}

/** Starts nodes on a new database, and lists the leader first. `onEnd` gets each one's clean-up. */
export async function startCluster({ postgres, redis }, count, onEnd, flags = []) {
  const database = await createDatabase(postgres.url);
  const started = [];
  const add = async () => {
    const node = await launchNode(database, redis?.url, { flags });
    onEnd(() => node.kill());
    started.push(node);
    return node;
  };
  const nodes = await Promise.all(Array.from({ length: count }, add));
  const leader = await leaderAmong(nodes);
  await balanced(database, nodes);
  const others = nodes.filter((node) => node !== leader);
  return { nodes: [leader, ...others], database, add, ...placementOf(database, started) };
}
