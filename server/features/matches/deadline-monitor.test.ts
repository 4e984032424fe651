import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { NO_LIMITS } from '../../lib/limits.ts';
import { ONE_NODE, testServer } from '../../testing/server.ts';

/** Moves the wall clock only. Timers and sockets stay real. */
function moveClock(byMs) {
  const realNow = Date.now;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + byMs);
  onTestFinished(() => spy.mockRestore());
}

test('a waiting match is called off when its host stays away, and only then', async () => {
  const server = await testServer({ abandonMs: 1 });
  const [stays, leaves, watcher] = [
    await server.player('A'),
    await server.player('B'),
    await server.connect(),
  ];
  const kept = await stays.must('match:create', { game: 'armies' });
  const { matchId } = await leaves.must('match:create', { game: 'armies' });
  await watcher.must('match:watch', { matchId });
  leaves.close();
  expect((await watcher.phase(matchId, 'aborted')).abortReason).toBe('abandoned');
  expect((await server.match(kept.matchId)).phase).toBe('waiting');
});

test('a player who submitted and went offline is never forfeited or treated as absent', async () => {
  const server = await testServer({ abandonMs: 1 });
  const { ana, bob, matchId } = await server.pair({}, [NIKO]);
  const marker = await ana.must('match:create', { game: 'armies' });
  ana.close();
  await expect.poll(async () => (await server.match(marker.matchId)).phase).toBe('aborted');
  await bob.must('match:submit', { matchId, loadout: OLDO });
  expect((await bob.phase(matchId, 'finished')).outcome).toEqual({
    winner: 0,
    reason: 'elimination',
  });
});

test('deadlines are extended when the laptop has slept through them', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({ prepareSeconds: 60 }, [NIKO]);
  const { deadline } = await ana.phase(matchId, 'preparing');
  moveClock(3600_000);
  await ana.until(() => ana.matches.get(matchId).deadline !== deadline);
  expect(ana.matches.get(matchId).phase).toBe('preparing');
  expect(ana.matches.get(matchId).deadline).toBeGreaterThan(deadline + 3600_000);
});

test('after a day a called-off match is deleted, and a finished one is not', async () => {
  const first = await testServer();
  const { ana, matchId } = await first.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  const calledOff = (await ana.must('match:create', { game: 'armies' })).matchId;
  await ana.must('match:leave', { matchId: calledOff });
  await first.stop();

  moveClock(25 * 3600_000);
  const second = await testServer({ dataFolder: first.dataFolder });
  await expect.poll(async () => (await second.get(`/api/matches/${calledOff}`)).status).toBe(404);
  expect((await second.match(matchId)).phase).toBe('finished');
});

test('after 1,000 abandoned matches, rooms, timers and memory are back where they began', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const server = await testServer({ ...ONE_NODE, abandonMs: 1, limits: NO_LIMITS });
  const { presence, matchIndex } = server.services;
  const matchManager = server.shards.manager;
  const held = async () => ({
    rooms: server.io.sockets.adapter.rooms.size,
    matches: matchManager.active.size,
    indexed: (await matchIndex.active()).length,
    seated: matchManager.active.playerCount,
    online: (await presence.onlineIds()).length,
    work: matchManager.pendingWork,
  });
  const countTimers = () =>
    process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  const before = { held: await held(), timers: countTimers() };
  const everHeld = [];
  matchManager.on('change', (state) =>
    everHeld.push(new WeakRef(state), new WeakRef(state.record)),
  );

  for (let player = 0; player < 20; player++) {
    const client = await server.player(`Player ${player}`);
    // Half wait for an opponent who never comes, and half miss their deadline.
    const terms = player % 2 ? { opponent: 'bot', prepareSeconds: 1 } : {};
    for (let count = 0; count < 50; count++) {
      const { matchId } = await client.must('match:create', { game: 'armies', ...terms });
      await client.must('match:watch', { matchId });
    }
    client.close();
  }

  await expect.poll(held).toEqual(before.held);
  // The poll itself holds two timers.
  await expect.poll(countTimers).toBeLessThanOrEqual(before.timers + 2);
  expect(everHeld).toHaveLength(4000);
  await expect
    .poll(() => {
      collectGarbage();
      return everHeld.filter((reference) => reference.deref()).length;
    })
    .toBe(0);
});
