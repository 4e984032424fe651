import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEFAULT_LIMITS, MAX_BODY_BYTES } from '../../server/lib/limits.ts';
import { end, frame } from '../../server/features/relay/testing/frames.ts';
import { openSeason } from '../../server/features/seasons/testing/live-season.ts';
import { query } from '../../server/testing/postgres.ts';
import { createRng, FIXED_SEED } from '../../shared/engine/rng.ts';
import { army, AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { games } from '../../shared/games/registry.ts';
import { refused } from '../../shared/testing/results.ts';
import { OPERATOR_KEY, startCluster } from './nodes.ts';
import { startPostgres, startRedis } from './services.ts';

const services = {};
const cleanUps = [];
let leader, left, right, database, pairOn, hostOf;

beforeAll(async () => {
  [services.postgres, services.redis] = await Promise.all([startPostgres(), startRedis()]);
  const onEnd = (cleanUp) => cleanUps.push(cleanUp);
  ({
    nodes: [leader, left, right],
    database,
    pairOn,
    hostOf,
  } = await startCluster(services, 3, onEnd, ['--relay-port', '0']));
});
afterAll(async () => {
  await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  await Promise.all([services.postgres?.remove(), services.redis?.stop()]);
});

test('nodes that started together have migrated once, and logged nothing', async () => {
  const applied = (await query(database, 'select name from kysely_migration')).map(
    ({ name }) => name,
  );
  expect(applied).toEqual([...new Set(applied)]);
  expect(applied).toContain('007-lease');
  expect([leader, left, right].map(({ output }) => output.stderr)).toEqual(['', '', '']);
});

test.for(games.current)(
  '$name is played across two nodes, and watched from a third',
  async (game) => {
    const [ana, bob, watcher] = await Promise.all([
      left.player('Ana'),
      leader.player('Bob'),
      right.connect(),
    ]);
    await watcher.must('lobby:watch', {});
    const { matchId } = await ana.must('match:create', { game: game.id, tickMs: 20 });
    await watcher.until(() => watcher.last('lobby')?.open.some(({ id }) => id === matchId));
    await watcher.must('match:watch', { matchId });
    await bob.must('match:join', { matchId });
    const rng = createRng(FIXED_SEED);
    for (const client of [ana, bob]) {
      const loadout = game.bot.loadout(Object.values(game.presets)[0], rng, 'normal');
      await client.must('match:submit', { matchId, loadout });
    }

    await watcher.tick(matchId, 3);
    await bob.ask('match:leave', { matchId });
    const ended = await Promise.all(
      [ana, bob, watcher].map((each) => each.phase(matchId, 'finished')),
    );
    for (const [index, client] of [ana, bob, watcher].entries()) {
      expect(ended[index]).toMatchObject({ outcome: ended[0].outcome, view: ended[0].view });
      expect(client.snapshots.map(({ tick }) => tick - 1)).toEqual([
        ...Array(ended[0].tick).keys(),
      ]);
    }
    const views = [ana, watcher].map(({ snapshots }) => JSON.stringify(snapshots[0].view));
    expect(views[0] !== views[1]).toBe(game.hasSecrets || 'parseInput' in game);
  },
);

test('the queue, chat, presence and the count of spectators span the nodes', async () => {
  const [ana, bob] = await Promise.all([left.player('Ana'), right.player('Bob')]);
  const matchId = await left.quickMatch(ana, bob);
  const watchers = await Promise.all([leader, left, right].map((node) => node.connect()));
  for (const client of [ana, ...watchers]) {
    await client.must('match:watch', { matchId });
    await client.must('chat:watch', { matchId });
  }
  await ana.until(() => ana.events.findLast(([name]) => name === 'spectators')?.[2] === 3);
  await bob.must('chat:say', { matchId, text: 'Hello' });
  for (const client of watchers) await client.until(() => client.last('chat')?.text === 'Hello');

  await leader.call('PATCH', 'me', bob.player, { name: 'Robert' });
  await bob.must('chat:say', { matchId, text: 'Again' });
  await ana.until(() => ana.last('chat').name === 'Robert');
  bob.close();
  await ana.until(() => ana.matches.get(matchId).seats.some(({ online }) => !online));
  expect(ana.matches.get(matchId).seats.find(({ online }) => online).name).toBe('Ana');
});

test("a roster reaches the leader, and the season's watchers hear of it", async () => {
  const season = await openSeason(left);
  const watcher = await right.connect();
  await watcher.must('season:watch', { seasonId: season.seasonId });
  const note = 'x'.repeat(MAX_BODY_BYTES / 2);
  expect((await season.upload(`Name,Notes\nAna,${note}\nBob,${note}`)).status).toBe(200);
  await watcher.until(() => watcher.last('season:changed'));
  expect(await season.table()).toEqual([
    ['Ana', 0],
    ['Bob', 0],
  ]);
});

test('limits and bans count every node', async () => {
  const nodes = [leader, left, right];
  const player = await left.register('Eve');
  const tabs = [];
  for (let count = 0; count < DEFAULT_LIMITS.connectionsPerPlayer; count++) {
    tabs.push(await nodes[count % 3].connect(player));
  }
  await Promise.all(tabs.map((tab) => tab.until(() => tab.last('player'))));
  await expect(left.connect(player)).rejects.toMatchObject({ data: { code: 'ERR_RATE_LIMIT' } });
  const said = await Promise.all(tabs.map((tab) => tab.ask('chat:say', { text: 'Hi' })));
  expect(said.filter(({ ok }) => ok)).toHaveLength(DEFAULT_LIMITS.chatPerPlayer);
  expect(await tabs[1].ask('chat:say', { text: 'x'.repeat(40_000) })).toEqual(
    refused('ERR_TOO_LARGE'),
  );
  expect((await left.post('/api/players', `"${'x'.repeat(20_000)}"`)).status).toBe(413);

  const ban = await right.call(
    'PUT',
    `operator/players/${player.id}/ban`,
    { token: OPERATOR_KEY },
    {},
  );
  expect(ban.status).toBe(200);
  await expect.poll(() => tabs.filter(({ socket }) => socket.connected)).toEqual([]);
});

test('an outside judge may post to any node', async () => {
  const post = (node, route, body) =>
    fetch(`${/Relay +(\S+)/.exec(node.output.stdout)[1]}/${route}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
  const matchId = (await (await post(left, 'game_cmd', frame())).text()).split('/').at(-1);
  await post(right, 'game_end', end());
  expect(await leader.match(matchId)).toMatchObject({ relayed: true, outcome: { winner: 0 } });
});

test('a reply comes before the events of its change, whichever node runs the match', async () => {
  const { ana, bob, matchId } = await pairOn(right, left, {}, [NIKO]);
  await bob.must('match:submit', { matchId, loadout: OLDO });
  await bob.phase(matchId, 'finished');
  const order = [];
  ana.socket.on('match', ({ id }) => order.push(id));
  for (let count = 0; count < 20; count++) {
    const made = await new Promise((resolve) =>
      ana.socket.emit('match:create', { game: 'armies' }, (reply) => {
        order.push(`reply ${reply.matchId}`);
        resolve(reply.matchId);
      }),
    );
    await ana.phase(made, 'waiting');
    expect(order.filter((each) => each.endsWith(made))).toEqual([`reply ${made}`, made]);
  }
});

test('a snapshot goes only to the nodes that watch its match', async () => {
  const { ana, matchId } = await pairOn(leader, left, { tickMs: 50 }, [AURAS, AURAS]);
  await (await right.connect()).must('match:watch', { matchId });
  const spy = new Redis(services.redis.url);
  cleanUps.push(() => spy.disconnect());
  const monitor = await spy.monitor();
  const channels = new Set();
  monitor.on('monitor', (_time, [, channel, message]) => {
    if (message?.includes(`"snapshot","${matchId}"`)) channels.add(channel);
  });
  await ana.tick(matchId, ana.snapshots.length + 5);
  await expect.poll(() => channels.size).toBe(3);
  monitor.disconnect();
  const counts = await spy.pubsub('SHARDNUMSUB', ...channels);
  expect(counts.filter(Number.isInteger)).toEqual([1, 1, 1]);
  await ana.must('match:leave', { matchId });
});

test('two players on two nodes who ask at once get one rematch, and a series stays on its node', async () => {
  const { ana, bob, matchId } = await pairOn(leader, left, { bestOf: 3 }, [NIKO, OLDO]);
  const { nextId } = (await ana.phase(matchId, 'finished')).series;
  expect(await hostOf(nextId)).toBe(leader);
  await ana.must('match:submit', { matchId: nextId, loadout: NIKO });
  await bob.must('match:submit', { matchId: nextId, loadout: OLDO });
  await ana.phase(nextId, 'finished');
  const [first, second] = await Promise.all(
    [ana, await right.connect(bob.player)].map((each) =>
      each.must('match:rematch', { matchId: nextId }),
    ),
  );
  expect(second).toEqual(first);
  expect((await right.match(first.matchId)).phase).toBe('preparing');
});

test("results that end together on several nodes all count towards a player's rating", async () => {
  const ana = await left.player('Ana');
  const matchIds = [];
  for (let count = 0; count < 8; count++) {
    const rival = await right.player(`Rival ${count}`);
    const matchId = await left.quickMatch(ana, rival);
    await ana.must('match:submit', { matchId, loadout: army('Unit sword') });
    matchIds.push(matchId);
  }
  await Promise.all(matchIds.map((matchId) => ana.must('match:leave', { matchId })));
  const ratings = await query(
    database,
    `select losses from ratings where player_id = '${ana.player.id}'`,
  );
  expect(ratings).toEqual([{ losses: 8 }]);
});

test("the operator's page lists each node's load, and each node's metrics its own share", async () => {
  const nodes = [leader, left, right];
  const overview = await left.read('operator/overview', { token: OPERATOR_KEY });
  expect(overview.nodes.map(({ node }) => Number(node.split(':')[1])).sort()).toEqual(
    nodes.map(({ port }) => port).sort(),
  );
  const headers = { Authorization: `Bearer ${OPERATOR_KEY}` };
  const texts = await Promise.all(
    nodes.map(async ({ url }) => (await fetch(`${url}/metrics`, { headers })).text()),
  );
  const shards = texts.map((text) => Number(/^muster_node_shards (\d+)/m.exec(text)[1]));
  expect(shards.sort()).toEqual([21, 21, 22]);
});
