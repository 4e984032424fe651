import { expect, onTestFinished, test, vi } from 'vitest';
import { AURAS } from '../../../shared/games/armies/testing/armies.ts';
import { testServer } from '../../testing/server.ts';

test('the lobby follows a public match from open to over, and never shows a private one', async () => {
  const server = await testServer();
  const visitor = await server.connect();
  expect((await visitor.must('lobby:watch', {})).lobby).toEqual({
    open: [],
    live: [],
    queues: [],
    tournaments: [],
    counts: { open: 0, live: 0 },
  });
  const lobbyWith = (open, live) =>
    visitor.until(() => {
      const lobby = visitor.last('lobby');
      return lobby?.open.length === open && lobby.live.length === live && lobby;
    });

  const hidden = await server.pair({ private: true, tickMs: 100 }, [AURAS, AURAS]);
  const { ana, bob } = hidden;
  const { matchId } = await ana.must('match:create', { game: 'armies', tickMs: 100 });
  expect((await lobbyWith(1, 0)).open).toMatchObject([
    { id: matchId, rules: 'classic', seats: [{ name: 'Ana' }, null] },
  ]);

  await bob.must('match:join', { matchId });
  expect((await lobbyWith(0, 1)).live).toMatchObject([{ phase: 'preparing', setup: null }]);

  for (const client of [ana, bob]) await client.must('match:submit', { matchId, loadout: AURAS });
  const board = await visitor.until(() =>
    visitor.last('lobby:boards')?.find(({ tick }) => tick > 0),
  );
  expect(board).toEqual(await ana.tick(matchId, board.tick));
  expect(visitor.last('lobby').live[0].setup).toEqual({ armies: [AURAS, AURAS] });

  await ana.must('match:leave', { matchId });
  await lobbyWith(0, 0);
  expect(JSON.stringify(visitor.events)).not.toContain(hidden.matchId);
});

test('a long list is cut short but counted, and an absent host is not listed', async () => {
  const server = await testServer();
  const [host, visitor] = [await server.player('Host'), await server.connect()];
  await visitor.must('lobby:watch', {});
  await Promise.all(
    Array.from({ length: 40 }, () => host.must('match:create', { game: 'armies' })),
  );
  await visitor.until(() => visitor.last('lobby')?.counts.open === 40);
  expect(visitor.last('lobby').open).toHaveLength(30);
  host.close();
  await visitor.until(() => visitor.last('lobby').counts.open === 0);
});

test('a burst of changes reaches visitors as a listing every 400 ms, and the last one is up to date', async () => {
  const server = await testServer();
  const host = await server.player('Host');
  const visitors = await Promise.all(Array.from({ length: 20 }, () => server.connect()));
  await Promise.all(visitors.map((visitor) => visitor.must('lobby:watch', {})));
  const startedAt = performance.now();
  await Promise.all(
    Array.from({ length: 50 }, () => host.must('match:create', { game: 'armies' })),
  );
  for (const visitor of visitors) {
    await visitor.until(() => visitor.last('lobby')?.counts.open === 50);
    const listings = visitor.events.filter(([name]) => name === 'lobby');
    expect(listings.length).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 400);
  }
});

test('a large lobby update delays the next, by at most 3 s', async () => {
  const server = await testServer();
  const { lobby } = server.services;
  const [host, visitor] = [await server.player('Host'), await server.connect()];
  await visitor.must('lobby:watch', {});
  const delay = vi.spyOn(lobby, 'delay');
  await host.must('match:create', { game: 'armies' });
  const listing = await visitor.until(() => visitor.last('lobby'));
  expect(delay.mock.calls).toEqual([[JSON.stringify(listing).length / 2000]]);

  await lobby.stop();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  await lobby.start();
  await lobby.delay(60_000);
  await host.must('match:create', { game: 'armies' });
  await host.until(() => host.matches.size === 2);
  await vi.advanceTimersByTimeAsync(2400);
  expect((await lobby.latest()).lobby.counts.open).toBe(1);
  await vi.advanceTimersByTimeAsync(400);
  expect((await lobby.latest()).lobby.counts.open).toBe(2);
  vi.useRealTimers();
});

test('a campaign against the house bot is not listed while its player has left it in a turn', async () => {
  const server = await testServer();
  const [ana, visitor] = [await server.player('Ana'), await server.connect()];
  await visitor.must('lobby:watch', {});
  const terms = { game: 'campaign', opponent: 'bot', botLevel: 'easy', tickMs: 10 };
  const { matchId } = await ana.must('match:create', terms);
  await ana.must('match:submit', { matchId, loadout: 'A rock' });
  await visitor.until(() => visitor.last('lobby:boards')?.[0]?.view.market);
  ana.close();
  await visitor.until(() => visitor.last('lobby').live.length === 0);
  expect((await server.match(matchId)).phase).toBe('running');
});
