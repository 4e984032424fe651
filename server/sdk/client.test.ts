import { expect, test, vi } from 'vitest';
import { CLASSIC } from '../../shared/games/armies/rules.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { UnreachableError } from '../lib/shards.ts';
import { testServer } from '../testing/server.ts';
import { connect } from './index.ts';
import { bot } from './testing/bot.ts';

test(
  'a bot plays 200 matches back to back under the default limits',
  { timeout: 180_000 },
  async () => {
    const server = await testServer();
    const client = await bot(server, { name: 'Tireless' });
    // One hit wins, so the bot sends its requests as fast as any bot could need to.
    const items = [{ ...CLASSIC.items[0], name: 'doom', att: 100, def: 0, range: 4, radius: 4 }];
    const settings = {
      game: 'armies',
      rules: { items },
      opponent: 'bot',
      botLevel: 'easy',
      tickMs: 10,
    };
    const reasons = [];
    for (let count = 0; count < 200; count++) {
      const { matchId } = await client.request('match:create', settings);
      reasons.push((await client.play(matchId, () => 'A doom')).outcome.reason);
    }
    expect(reasons).toEqual(Array(200).fill('elimination'));
    await expect.poll(() => server.io.sockets.adapter.rooms.size).toBe(2);
  },
);

test('a series goes on through a restart of the server, and the strategy sees the game before', async () => {
  const first = await testServer();
  const [ana, bob] = [await bot(first, { name: 'Ana' }), await bot(first, { name: 'Bob' })];
  const { matchId } = await ana.request('match:create', { game: 'armies', bestOf: 3, tickMs: 10 });
  await bob.request('match:join', { matchId });
  const seen = [];
  const [last] = await Promise.all([
    ana.play(matchId, async ({ previous }) => {
      seen.push(previous?.setup.armies[1]);
      if (previous) {
        await first.stop();
        await testServer({ dataFolder: first.dataFolder, port: Number(new URL(first.url).port) });
      }
      return NIKO;
    }),
    bob.play(matchId, () => OLDO),
  ]);
  expect(seen).toEqual([undefined, OLDO]);
  expect(last.series).toMatchObject({ wins: [2, 0], over: true });
});

test('errors are thrown with their code, and a revoked token ends a wait', async () => {
  const server = await testServer();
  await expect(connect(server.url, { token: 'wrong' })).rejects.toMatchObject({
    code: 'ERR_UNAUTHORIZED',
  });
  await expect(connect(`${server.url}/elsewhere`)).rejects.toThrow('not the address of a Muster');
  const ana = await bot(server, { name: 'Ana' });
  await expect(ana.follow('nothing')).rejects.toMatchObject({ code: 'ERR_NOT_FOUND' });
  const { matchId } = await ana.request('match:create', { game: 'armies' });
  await expect(ana.play(matchId, () => 'A swrod')).rejects.toMatchObject({
    code: 'ERR_WRONG_ITEM',
  });

  const waiting = ana.quickMatch({ game: 'armies' }).catch((error) => error.code);
  await server.call('DELETE', 'me', ana.player);
  expect(await waiting).toBe('ERR_UNAUTHORIZED');
});

test('quickMatch returns a match from the requested queue and joins only once, even if the reply is lost', async () => {
  const server = await testServer();
  const [ana, rival] = [await bot(server, { name: 'Ana' }), await server.player('Rival')];
  await rival.must('queue:join', { game: 'armies', rules: 'classic' });
  const classic = await ana.quickMatch({ game: 'armies', rules: 'classic' });

  const paired = ana.quickMatch({ game: 'armies' });
  ana.socket.io.engine.close();
  await rival.must('match:submit', { matchId: classic, loadout: NIKO });
  await rival.must('queue:join', { game: 'armies' });
  expect((await server.match(await paired)).rules.name).toBe('budget');
  expect(await server.services.queue.placeOf(ana.player.id)).toBeNull();

  const abandoned = ana
    .quickMatch({ game: 'armies', rules: { budget: 9 } })
    .catch(({ message }) => message);
  await expect.poll(() => server.services.queue.placeOf(ana.player.id)).not.toBeNull();
  await ana.request('queue:leave', { game: 'armies', rules: { budget: 9 } });
  expect(await abandoned).toBe('you have left the queue');
});

test('follow asks again if the node that runs the match is out of reach', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  const { outcome } = await ana.phase(matchId, 'finished');
  const spectator = await bot(server);
  vi.spyOn(server.services.matches, 'view').mockRejectedValueOnce(new UnreachableError());
  expect((await spectator.follow(matchId)).outcome).toEqual(outcome);
});
