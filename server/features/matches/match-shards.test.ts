import { expect, test } from 'vitest';
import { AURAS, NIKO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { ALL_SHARDS, shardOf } from '../../lib/shards.ts';
import { testServer } from '../../testing/server.ts';

const DECK = '3 5 9 2 1 4 6 7';

test('a released battle stops while others go on, and then resumes at its next tick', async () => {
  const server = await testServer();
  const moved = await server.pair({ tickMs: 20 }, [AURAS, AURAS]);
  const shard = shardOf(moved.matchId);
  let other;
  do other = await server.pair({ tickMs: 20 }, [AURAS, AURAS]);
  while (shardOf(other.matchId) === shard);
  await moved.ana.tick(moved.matchId, 3);

  await server.shards.release([shard]);
  expect(await moved.ana.ask('match:leave', { matchId: moved.matchId })).toEqual(
    refused('ERR_UNAVAILABLE'),
  );
  const shown = moved.ana.snapshots.length;
  await other.ana.tick(other.matchId, other.ana.snapshots.length + 5);
  expect(moved.ana.snapshots).toHaveLength(shown);

  await server.shards.claim([shard]);
  await moved.ana.tick(moved.matchId, shown + 3);
  const ticks = moved.ana.snapshots.map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.map((_, index) => index + 1));
});

test('a match that has just been stored gets back no time from before it was made', async () => {
  const first = await testServer();
  const { ana, matchId } = await first.pair({ prepareSeconds: 60 }, [NIKO]);
  const { deadline } = await ana.phase(matchId, 'preparing');
  // As after a crash before its shard's first checkpoint.
  first.shards.deps.checkpoints.save = () => Promise.resolve();
  await first.stop();
  const second = await testServer({ dataFolder: first.dataFolder });
  const extendedBy = (await second.match(matchId)).deadline - deadline;
  expect(extendedBy).toBeGreaterThanOrEqual(5000);
  expect(extendedBy).toBeLessThanOrEqual(5000 + Date.now() - (deadline - 61_000));
});

test('a countdown goes on after a handover', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({ game: 'towers' }, [DECK, DECK]);
  const { resumeAt } = await ana.phase(matchId, 'running');
  await server.shards.release(ALL_SHARDS);
  await server.shards.claim(ALL_SHARDS);
  expect((await server.match(matchId)).resumeAt).toBeGreaterThanOrEqual(resumeAt);
});

test('an input that was accepted just before a handover is played', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({ game: 'towers', tickMs: 10 }, [DECK, DECK]);
  await ana.tick(matchId, 1);
  const input = { card: '3', row: 5, column: 20 };
  await server.shards.host.input(matchId, ana.player.id, 7, input);
  await server.shards.release(ALL_SHARDS);
  await server.shards.claim(ALL_SHARDS);
  const { view } = await ana.until(() => ana.snapshots.find(({ view }) => view.seq !== null));
  expect(view.seq).toBe(7);
});

test('the index makes up for reports that were lost', async () => {
  const server = await testServer();
  const { matchIndex } = server.services;
  const [ended, changed] = [await server.pair({}, [NIKO]), await server.pair({}, [NIKO])];
  server.shards.events.removeAllListeners('stored');
  await ended.ana.must('match:leave', { matchId: ended.matchId });
  await ended.bob.must('match:leave', { matchId: ended.matchId });
  await changed.bob.must('match:leave', { matchId: changed.matchId });
  const phases = async () => (await matchIndex.active()).map(({ phase }) => phase);
  expect(await phases()).toEqual(['preparing', 'preparing']);

  for (const shard of ALL_SHARDS) {
    const records = server.shards.records.filter(({ id }) => shardOf(id) === shard);
    await matchIndex.reconcile(shard, records);
  }
  expect(await phases()).toEqual(['waiting']);
});
