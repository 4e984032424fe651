import { createClient } from 'redis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { query } from '../../server/testing/postgres.ts';
import { healthOf, ownerAmong, startCluster } from './nodes.ts';
import { goesOn, playOut, setScene } from './scene.ts';
import { startPostgres, startRedis } from './services.ts';

const services = {};
beforeAll(async () => {
  [services.postgres, services.redis] = await Promise.all([startPostgres(), startRedis()]);
});
afterAll(() => Promise.all([services.postgres?.remove(), services.redis?.stop()]));

/** Keeps a match's next snapshot that passes through Redis, and gives a way to publish it again. */
async function copyNextSnapshot(matchId) {
  const [listener, publisher] = await Promise.all(
    [0, 1].map(() => createClient({ url: services.redis.url }).connect()),
  );
  onTestFinished(() => [listener, publisher].forEach((client) => client.destroy()));
  const channels = await publisher.pubSubShardChannels();
  const [message, channel] = await new Promise((resolve, reject) => {
    const hear = (bytes, heardOn) =>
      bytes.includes('snapshot') && bytes.includes(matchId) && resolve([bytes, heardOn]);
    listener.sSubscribe(channels, hear, true).catch(reject);
  });
  return () => publisher.sPublish(channel, message);
}

test('SIGKILL of the owner: battles, deadlines and a tournament go on, and its players come back', async () => {
  const {
    nodes: [owner, other],
  } = await startCluster(services, 2, onTestFinished);
  const scene = await setScene(other);
  const stranded = await owner.connect(scene.armies.ana.player);
  await owner.kill();

  await ownerAmong([other]);
  const { ana, matchId } = scene.towers;
  await ana.until(
    () =>
      ana.matches.get(matchId).resumeAt > ana.matches.get(matchId).now &&
      ana.matches.get(matchId).tick > 0,
  );
  await playOut(scene);
  await goesOn(await other.connect(stranded.player), scene.armies.matchId);
  expect(other.output.stderr).toBe('');
});

test('SIGSTOP of the owner: once it wakes it writes and shows nothing stale, and its clients catch up', async () => {
  const {
    nodes: [owner, other],
    database,
  } = await startCluster(services, 2, onTestFinished);
  const scene = await setScene(other);
  const { matchId, bob } = scene.armies;
  const frozen = await owner.connect(scene.armies.ana.player);
  // Only by chance does a tick freeze in the owner's buffer, so the test holds one back too.
  const publishLate = await copyNextSnapshot(matchId);
  await goesOn(frozen, matchId);
  owner.signal('SIGSTOP');
  // It waits unread at the frozen node, which believes that the battle still runs.
  const lateResignation = frozen.ask('match:leave', { matchId }).catch(() => ({ ok: false }));

  await ownerAmong([other]);
  await goesOn(scene.watcher, matchId);
  await bob.must('match:leave', { matchId });
  const ended = await scene.watcher.phase(matchId, 'finished');
  const shown = scene.watcher.snapshots.length;
  await publishLate();
  owner.signal('SIGCONT');

  expect((await lateResignation).ok).toBe(false);
  await expect.poll(() => healthOf(owner)).toEqual({ ok: true, isOwner: false });
  const [row] = await query(database, `select outcome, tick from matches where id = '${matchId}'`);
  expect([JSON.parse(row.outcome), row.tick]).toEqual([
    { winner: 0, reason: 'resign' },
    ended.tick,
  ]);
  expect((await owner.match(matchId)).outcome).toEqual(ended.outcome);
  expect(scene.watcher.snapshots).toHaveLength(shown);
  await playOut(scene, { hasArmiesEnded: true });
});

test('SIGTERM of each node in turn refuses no request, and skips and repeats no tick', async () => {
  const {
    nodes: [first, second],
    add,
  } = await startCluster(services, 2, onTestFinished, ['--no-limits']);
  const scene = await setScene(second);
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

  const stranded = await first.connect(scene.armies.ana.player);
  const lastWord = stranded.ask('chat:say', { text: 'Bye' });
  await stranded.must('server:time', {});
  expect(await first.kill('SIGTERM')).toBe(0);
  expect(await lastWord).toEqual({ ok: true });
  await ownerAmong([second]);
  await goesOn(scene.watcher, scene.armies.matchId);
  isAsking = false;
  expect((await asking).sort()).toEqual([...asker.matches.keys()].sort());
  const ticks = scene.watcher.snapshots.map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
  await playOut(scene);

  const third = await add();
  const watcher = await third.connect();
  await watcher.must('match:watch', { matchId: scene.armies.matchId });
  expect(await second.kill('SIGTERM')).toBe(0);
  await goesOn(watcher, scene.armies.matchId);
  expect([first, second, third].map(({ output }) => output.stderr)).toEqual(['', '', '']);
});
