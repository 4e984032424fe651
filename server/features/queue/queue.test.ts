import { expect, onTestFinished, test, vi } from 'vitest';
import { refused } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';

const ARMIES = { game: 'armies' };
const names = (match) => match.seats.map((seat) => seat.name);

test('two tabs of one player make one entry and one match, and closing one leaves them online', async () => {
  const server = await testServer();
  const tab = await server.player('Ana');
  const otherTab = await server.connect(tab.player);
  await Promise.all([tab.must('queue:join', ARMIES), otherTab.must('queue:join', ARMIES)]);
  expect(await server.services.queue.listed()).toEqual([
    { game: 'armies', rules: 'budget', waiting: 1 },
  ]);
  expect(await otherTab.until(() => otherTab.last('queue'))).toMatchObject({ rated: true });
  otherTab.close();
  await expect.poll(() => server.io.sockets.sockets.size).toBe(1);
  expect((await server.services.matchIndex.active()).length).toBe(0);

  await (await server.player('Bob')).must('queue:join', ARMIES);
  const match = await tab.until(() => tab.last('match'));
  expect(match).toMatchObject({ phase: 'preparing', rules: { name: 'budget' }, rated: true });
  expect(names(match)).toEqual(['Ana', 'Bob']);
  expect(match.seats[0]).toMatchObject({ online: true, rating: { value: 1500, change: null } });

  const lateTab = await server.connect(tab.player);
  expect(await lateTab.ask('queue:join', ARMIES)).toEqual({ ok: true, matchId: match.id });
  expect(await server.services.queue.listed()).toEqual([]);
  await tab.until(() => tab.last('queue') === null);
});

test('twenty who queue at once get ten matches, one each', async () => {
  const server = await testServer();
  const players = await Promise.all(Array.from({ length: 20 }, (_, n) => server.player(`P${n}`)));
  await Promise.all(players.map((each) => each.must('queue:join', ARMIES)));
  await Promise.all(players.map((each) => each.until(() => each.last('match'))));
  expect(players.map((each) => each.matches.size)).toEqual(Array(20).fill(1));
  expect((await server.services.matchIndex.active()).length).toBe(10);
});

test('each preset has its own queue, and only the competitive one is rated', async () => {
  const server = await testServer();
  const [ana, bob, eva] = await Promise.all(['Ana', 'Bob', 'Eva'].map((n) => server.player(n)));
  await eva.must('queue:join', ARMIES);
  const classic = await server.match(await server.quickMatch(ana, bob, { rules: 'classic' }));
  expect(classic).toMatchObject({ quick: true, rated: false, rules: { name: 'classic' } });
  const custom = await server.match(await server.quickMatch(ana, bob, { rules: { budget: 30 } }));
  expect(custom).toMatchObject({ rated: false, rules: { values: { budget: 30 } } });

  await eva.must('queue:leave', { ...ARMIES, rules: 'classic' });
  expect(await server.services.queue.placeOf(eva.player.id)).not.toBeNull();
  await eva.must('queue:leave', ARMIES);
  await eva.must('queue:leave', ARMIES);
  expect(await server.services.queue.placeOf(eva.player.id)).toBeNull();
  expect(eva.matches.size).toBe(0);
  expect(await (await server.connect()).ask('queue:join', ARMIES)).toEqual(
    refused('ERR_UNAUTHORIZED'),
  );
});

test('the shorter of two requested series is played', async () => {
  const server = await testServer();
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  await ana.must('queue:join', { ...ARMIES, bestOf: 5 });
  await bob.must('queue:join', { ...ARMIES, bestOf: 3 });
  expect((await ana.until(() => ana.last('match'))).series).toMatchObject({ bestOf: 3, number: 1 });
});

test('a place outlasts a restart, but its player is paired only while online', async () => {
  const first = await testServer();
  const away = await first.player('Away');
  await away.must('queue:join', ARMIES);
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  expect(names(await server.match(await server.quickMatch(ana, bob)))).toEqual(['Ana', 'Bob']);
  await (await server.player('Eva')).must('queue:join', ARMIES);
  const back = await server.connect(away.player);
  expect(names(await back.until(() => back.last('match')))).toEqual(['Away', 'Eva']);
});

test('a player who stays offline loses the place', async () => {
  const server = await testServer();
  const ana = await server.player('Ana');
  await ana.must('queue:join', ARMIES);
  ana.close();
  await expect.poll(async () => (await server.services.presence.onlineIds()).length).toBe(0);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await expect.poll(() => server.services.queue.placeOf(ana.player.id)).toBeNull();
});
