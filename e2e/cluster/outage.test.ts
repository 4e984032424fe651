import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../../server/testing/postgres.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { refused } from '../../shared/testing/results.ts';
import { slowNetwork } from '../support/slow-network.ts';
import { healthOf, launchNode, leaderAmong, startCluster } from './nodes.ts';
import { retryUntilAvailable, finishScenario, startScenario } from './scenario.ts';
import { startPostgres, startRedis } from './services.ts';

const services = {};
beforeAll(async () => {
  [services.postgres, services.redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([services.postgres?.remove(), services.redis?.stop()]));

test.for(['redis', 'postgres'])(
  'while %s is down every node reports it and no deadline runs out; then play continues',
  async (name) => {
    const { nodes } = await startCluster(services, 2, onTestFinished);
    const scenario = await startScenario(nodes[1]);
    const [ana, bob] = await Promise.all(nodes.map((node) => node.player('Hurried')));
    const { matchId } = await ana.must('match:create', {
      game: 'armies',
      tickMs: 10,
      prepareSeconds: 4,
    });
    await ana.must('match:submit', { matchId, loadout: NIKO });
    await bob.must('match:join', { matchId });
    const { deadline } = await bob.phase(matchId, 'preparing');
    await services[name].stop();

    try {
      for (const node of nodes) {
        await expect.poll(async () => (await healthOf(node)).error?.code).toBe('ERR_UNAVAILABLE');
      }
      expect(await bob.ask('match:submit', { matchId, loadout: OLDO })).toEqual(
        refused('ERR_UNAVAILABLE'),
      );
      expect((await nodes[1].post('/api/players', '{"name":"Eve"}')).status).toBe(503);
      expect((await nodes[1].get('/')).status).toBe(200);
      await expect.poll(() => Date.now() > deadline).toBe(true);
    } finally {
      await services[name].start();
    }

    await retryUntilAvailable(bob, 'match:submit', { matchId, loadout: OLDO });
    expect((await ana.phase(matchId, 'finished')).outcome).toEqual({
      winner: 0,
      reason: 'elimination',
    });
    await finishScenario(scenario);
  },
);

test('a leader whose Redis connection hangs steps down, and rejoins later', async () => {
  const network = await slowNetwork(Number(new URL(services.redis.url).port), 0);
  onTestFinished(network.close);
  const database = await createDatabase(services.postgres.url);
  const nodes = [];
  for (const url of [`redis://127.0.0.1:${network.port}`, services.redis.url]) {
    const node = await launchNode(database, url);
    onTestFinished(() => node.kill());
    nodes.push(node);
  }
  const release = network.hold();
  await leaderAmong([nodes[1]]);
  release();
  expect(await leaderAmong(nodes)).toBe(nodes[1]);
});
