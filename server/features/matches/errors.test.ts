import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { AURAS, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { refused } from '../../../shared/testing/results.ts';
import { blockWrites, testServer } from '../../testing/server.ts';

test.each(['start', 'step', 'view', 'setup'])(
  'a game that throws in %s loses its own match alone',
  async (method) => {
    const fault = () => {
      throw new Error('a bug');
    };
    const server = await testServer({
      games: new Catalogue([armies, { ...auction, [method]: fault }]),
    });
    const healthy = await server.pair({}, [NIKO]);
    const broken = await server.pair({ game: 'auction', private: true }, [1, 2]);
    expect((await broken.ana.phase(broken.matchId, 'aborted')).abortReason).toBe('error');
    await healthy.bob.must('match:submit', { matchId: healthy.matchId, loadout: OLDO });
    expect((await healthy.ana.phase(healthy.matchId, 'finished')).outcome.winner).toBe(0);
    expect(server.logged.splice(0)).toEqual(['a match failed and is aborted: a bug']);
  },
);

test('a write that fails is refused, changes nothing, and can be tried again', async () => {
  const server = await testServer();
  const preparing = await server.pair({}, [NIKO]);
  const running = await server.pair({ tickMs: 50 }, [AURAS, AURAS]);
  const submit = () =>
    preparing.bob.ask('match:submit', { matchId: preparing.matchId, loadout: OLDO });

  const unblock = blockWrites(server);
  expect(await submit()).toEqual(refused('ERR_UNAVAILABLE'));
  expect(await running.ana.ask('match:leave', { matchId: running.matchId })).toEqual(
    refused('ERR_UNAVAILABLE'),
  );
  expect((await server.post('/api/players', '{"name":"Eve"}')).status).toBe(503);
  expect((await server.match(preparing.matchId)).seats[1].ready).toBe(false);
  await running.ana.tick(running.matchId, running.ana.snapshots.length + 3);
  unblock();

  expect(await submit()).toEqual({ ok: true });
  await preparing.ana.phase(preparing.matchId, 'finished');
});

test('a result that could not be stored is announced only once it is', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({ tickMs: 300 }, [NIKO, OLDO]);
  const unblock = blockWrites(server);
  await expect.poll(() => server.logged.join()).toContain('could not settle');
  expect((await server.match(matchId)).phase).toBe('running');
  unblock();
  expect(await ana.phase(matchId, 'finished')).toMatchObject({ tick: 8, outcome: { winner: 0 } });
});
