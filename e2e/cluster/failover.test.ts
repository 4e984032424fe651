import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../server/sdk/index.ts';
import { AURAS, NIKO } from '../../shared/games/armies/testing/armies.ts';
import { query } from '../../server/testing/postgres.ts';
import { balanced, healthOf, leaderAmong, startCluster } from './nodes.ts';
import { nextNewTick, finishScenario, startScenario } from './scenario.ts';
import { startPostgres, startRedis } from './services.ts';

const DECK = '3 5 9 2 1 4 6 7';

const services = {};
beforeAll(async () => {
  [services.postgres, services.redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([services.postgres?.remove(), services.redis?.stop()]));

/** Keeps a match's next snapshot that passes through Redis, and gives a way to publish it again. */
async function copyNextSnapshot(matchId) {
  const [listener, publisher] = [0, 1].map(() => new Redis(services.redis.url));
  onTestFinished(() => [listener, publisher].forEach((client) => client.disconnect()));
  const [channel] = await publisher.pubsub('SHARDCHANNELS', `*match:${matchId}*`);
  const heard = new Promise((resolve) =>
    listener.on('smessage', (_, message) => message.includes('snapshot') && resolve(message)),
  );
  await listener.ssubscribe(channel);
  const message = await heard;
  return () => publisher.spublish(channel, message);
}

/** Two nodes and a scenario, whose clients are on the one and whose own matches are on the leader. */
async function startWithMatchesOnLeader(flags) {
  const cluster = await startCluster(services, 2, onTestFinished, flags);
  const [leader, other] = cluster.nodes;
  const scenario = await startScenario(other, (...terms) =>
    cluster.pairOn(leader, other, ...terms),
  );
  return { ...cluster, leader, other, scenario };
}

const ticksOf = (client) => client.snapshots.map(({ tick }) => tick);
const countedFromOne = (ticks) => ticks.map((_, index) => index + 1);

test('SIGKILL of the leader: battles, deadlines and a tournament go on, and its players come back', async () => {
  const { leader, other, scenario, pairOn } = await startWithMatchesOnLeader();
  const spared = await pairOn(other, other, { game: 'towers', tickMs: 100 }, [DECK, DECK]);
  const onOldLeader = await leader.connect(scenario.armies.ana.player);
  const follower = await connect(other.url);
  onTestFinished(() => follower.close());
  const [epochs, copies] = [new Set(), []];
  follower.socket.on('tournament:version', ({ epoch }) => epochs.add(epoch));
  follower.socket.on('tournament', (tournament) => copies.push(tournament));
  await follower.request('tournament:watch', { tournamentId: scenario.tournamentId });
  await spared.ana.tick(spared.matchId, 1);
  await leader.kill();

  const input = { card: '9', row: 5, column: 20 };
  expect(
    await spared.ana.must('match:input', { matchId: spared.matchId, seq: 1, input }),
  ).toMatchObject({ queued: true });

  await leaderAmong([other]);
  const { ana, matchId } = scenario.towers;
  await ana.until(
    () =>
      ana.matches.get(matchId).resumeAt > ana.matches.get(matchId).now &&
      ana.matches.get(matchId).tick > 0,
  );
  await finishScenario(scenario);
  const finished = await other.read(`tournaments/${scenario.tournamentId}`);
  await expect.poll(() => copies.at(-1)).toEqual({ ...finished, now: expect.any(Number) });
  expect(epochs.size).toBe(2);
  // The other node's own battle has had no second countdown, and no tick twice.
  const countdowns = spared.ana.events.flatMap(
    ([name, match]) => (name === 'match' && match.tick > 0 && match.resumeAt) || [],
  );
  expect([countdowns, ticksOf(spared.ana)]).toEqual([[], countedFromOne(ticksOf(spared.ana))]);
  await nextNewTick(await other.connect(onOldLeader.player), scenario.armies.matchId);
  expect(other.output.stderr).toBe('');
});

test('SIGSTOP of the leader: once it wakes it writes and shows nothing stale, and its clients catch up', async () => {
  const { leader, other, scenario, database } = await startWithMatchesOnLeader();
  const { matchId, bob } = scenario.armies;
  const frozen = await leader.connect(scenario.armies.ana.player);
  // A tick is only sometimes caught in the frozen leader's buffer, so the test delays one too.
  const publishLate = await copyNextSnapshot(matchId);
  await nextNewTick(frozen, matchId);
  leader.signal('SIGSTOP');
  // It waits unread at the frozen node, which believes that the battle still runs.
  const lateResignation = frozen.ask('match:leave', { matchId }).catch(() => ({ ok: false }));

  await leaderAmong([other]);
  await nextNewTick(scenario.watcher, matchId);
  await bob.must('match:leave', { matchId });
  const ended = await scenario.watcher.phase(matchId, 'finished');
  const shown = scenario.watcher.snapshots.length;
  await publishLate();
  leader.signal('SIGCONT');

  expect((await lateResignation).ok).toBe(false);
  await expect.poll(() => healthOf(leader)).toEqual({ ok: true, isOwner: false });
  const [row] = await query(database, `select outcome, tick from matches where id = '${matchId}'`);
  expect([JSON.parse(row.outcome), row.tick]).toEqual([
    { winner: 0, reason: 'resign' },
    ended.tick,
  ]);
  expect((await leader.match(matchId)).outcome).toEqual(ended.outcome);
  expect(scenario.watcher.snapshots).toHaveLength(shown);
  await finishScenario(scenario, { hasArmiesEnded: true });
});

test('SIGTERM of each node in turn refuses no request, and skips and repeats no tick', async () => {
  const {
    leader: first,
    other: second,
    scenario,
    add,
  } = await startWithMatchesOnLeader(['--no-limits']);
  const asker = await second.player('Asker');
  let isAsking = true;
  const asking = (async () => {
    const made = [];
    while (isAsking) {
      const { matchId } = await asker.must('match:create', { game: 'armies' });
      await asker.must('match:leave', { matchId });
      made.push(matchId);
    }
    return made;
  })();

  const onOldLeader = await first.connect(scenario.armies.ana.player);
  const lastRequest = onOldLeader.ask('chat:say', { text: 'Bye' });
  await onOldLeader.must('server:time', {});
  expect(await first.kill('SIGTERM')).toBe(0);
  expect(await lastRequest).toEqual({ ok: true });
  await leaderAmong([second]);
  await nextNewTick(scenario.watcher, scenario.armies.matchId);
  isAsking = false;
  expect((await asking).sort()).toEqual([...asker.matches.keys()].sort());
  const ticks = scenario.watcher.snapshots.map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
  await finishScenario(scenario, { hadOutage: false });

  const third = await add();
  const watcher = await third.connect();
  await watcher.must('match:watch', { matchId: scenario.armies.matchId });
  expect(await second.kill('SIGTERM')).toBe(0);
  await nextNewTick(watcher, scenario.armies.matchId);
  expect([first, second, third].map(({ output }) => output.stderr)).toEqual(['', '', '']);
});

test('SIGKILL of another node: its matches move, and back again to a node that joins', async () => {
  const { nodes, database, add, pairOn } = await startCluster(services, 2, onTestFinished);
  const [leader, other] = nodes;
  const scenario = await startScenario(leader, (...terms) => pairOn(other, leader, ...terms));
  const { ana, bob, matchId } = await pairOn(leader, leader, { tickMs: 250 }, [AURAS]);
  const gone = await other.connect(bob.player);
  await gone.must('match:submit', { matchId, loadout: AURAS });
  bob.close();
  await other.kill();

  // These go to the dead node first.
  const { preparing } = scenario;
  await Promise.all([
    preparing.ana.must('match:submit', { matchId: preparing.matchId, loadout: NIKO }),
    scenario.watcher.must('match:watch', { matchId: scenario.armies.matchId }),
  ]);
  await ana.until(() => !ana.matches.get(matchId).seats[1].online);
  await balanced(database, [leader]);
  await nextNewTick(scenario.watcher, scenario.armies.matchId);
  expect(ticksOf(ana)).toEqual(countedFromOne(ticksOf(ana)));
  const third = await add();
  await balanced(database, [leader, third]);
  await finishScenario(scenario);
  expect([leader, third].map(({ output }) => output.stderr)).toEqual(['', '']);
});
