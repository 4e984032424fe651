import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../../server/testing/postgres.ts';
import { verifyReplay } from '../../shared/engine/replay.ts';
import { AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { games } from '../../shared/games/registry.ts';
import { valueOf } from '../../shared/testing/results.ts';
import { startBalancer } from './balancer.ts';
import { buildEarlierRelease } from './earlier-release.ts';
import { balanced, launchNode, leaderAmong, placementOf } from './nodes.ts';
import { finishScenario, nextNewTick, startScenario } from './scenario.ts';
import { startPostgres, startRedis } from './services.ts';

const WAITING = 'this node will serve once every node of the earlier release has stopped';
const RECONNECT_MS = 50;

const services = {};
beforeAll(async () => {
  [services.postgres, services.redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([services.postgres?.remove(), services.redis?.stop()]));

/** Has the scenario's clients come back as pages do. Returns them. */
function keepConnected({ armies, towers, preparing, watcher, rivals, entrants }) {
  const pairs = [armies, towers, preparing].flatMap(({ ana, bob }) => [ana, bob]);
  const clients = [watcher, ...pairs, ...rivals, ...entrants];
  for (const { socket } of clients) {
    socket.io.reconnection(true).reconnectionDelay(RECONNECT_MS).reconnectionDelayMax(RECONNECT_MS);
  }
  watcher.socket.on('connect', () => watcher.ask('match:watch', { matchId: armies.matchId }));
  return clients;
}

const messagesOf = ({ output }) => output.stderr.match(/.+/g)?.map((line) => JSON.parse(line).msg);

test('a cluster of the earlier release is upgraded one node at a time, and loses nothing', async ({
  annotate,
}) => {
  const database = await createDatabase(services.postgres.url);
  const nodes = [];
  const add = async (command) => {
    const node = await launchNode(database, services.redis.url, {
      command,
      flags: ['--no-limits'],
    });
    onTestFinished(() => node.kill());
    nodes.push(node);
    return node;
  };
  const earlier = await buildEarlierRelease(onTestFinished);
  const old = await Promise.all([earlier, earlier, earlier].map(add));
  const balancer = await startBalancer(nodes);
  onTestFinished(balancer.close);
  const scenario = await startScenario(balancer);
  const clients = keepConnected(scenario);
  const { watcher, armies } = scenario;

  const [upgraded, finishedMeanwhile] = [[], []];
  let pauseMs;
  for (let serving = old; serving.length > 0;) {
    upgraded.push(await add());
    // The database is migrated by now, and the earlier release still plays a match to its end.
    const { ana, matchId } = await serving.at(-1).pair({}, [NIKO, OLDO]);
    finishedMeanwhile.push(await ana.phase(matchId, 'finished'));
    for (const node of upgraded) expect((await node.get('/healthz')).status).toBe(503);

    // The leader goes first, so its lease is free for a moment and another old node must get it.
    const leader = await leaderAmong(serving);
    serving = serving.filter((node) => node !== leader);
    const stoppedAt = performance.now();
    expect(await leader.kill('SIGTERM')).toBe(0);
    await leaderAmong(serving.length > 0 ? serving : upgraded);
    await nextNewTick(watcher, armies.matchId);
    pauseMs = performance.now() - stoppedAt;
    await expect.poll(() => clients.every(({ socket }) => socket.connected)).toBe(true);
  }
  await annotate(`Play paused for ${Math.round(pauseMs)} ms when the last old node stopped.`);

  await balanced(database, upgraded);
  await finishScenario(scenario);
  const ticks = watcher.snapshots.map(({ tick }) => tick);
  expect(ticks).toEqual([...new Set(ticks)].sort((a, b) => a - b));
  for (const { id, outcome } of finishedMeanwhile) {
    const replay = await balancer.read(`matches/${id}/replay`);
    expect(valueOf(verifyReplay(replay, games))).toEqual(outcome);
  }
  const { pairOn } = placementOf(database, upgraded);
  for (const node of upgraded) {
    const { ana, matchId } = await pairOn(node, balancer, {}, [AURAS, AURAS]);
    await ana.tick(matchId, 2);
  }
  expect(old.map(({ output }) => output.stderr)).toEqual(['', '', '']);
  expect(upgraded.map(messagesOf)).toEqual([[WAITING], [WAITING], [WAITING]]);
});
