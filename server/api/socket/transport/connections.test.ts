import { expect, test } from 'vitest';
import { AURAS, NIKO } from '../../../../shared/games/armies/testing/armies.ts';
import { testServer, timeless } from '../../../testing/server.ts';

test('a second connection gets the seat and the state at once; closing the first changes nothing', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair({}, [NIKO]);
  const again = await server.connect(ana.player);
  const state = timeless(await again.phase(matchId, 'preparing'));
  expect(state).toEqual(timeless(await server.match(matchId)));
  expect(again.last('seat')).toEqual({
    matchId,
    seat: 0,
    loadout: NIKO,
    standby: null,
    invite: null,
  });

  await again.must('match:submit', { matchId, loadout: AURAS });
  await ana.until(() => ana.last('seat').loadout?.units.length === 5);

  ana.close();
  await expect.poll(() => server.io.sockets.sockets.size).toBe(2);
  expect(timeless(await server.match(matchId))).toEqual(state);
  expect(state.seats[0].online).toBe(true);

  again.close();
  await bob.until(() => !bob.matches.get(matchId).seats[0].online);
  expect(bob.matches.get(matchId).phase).toBe('preparing');
});

test('a wrong token is rejected, and the right one then recovers the seat', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair();
  ana.close();
  for (const token of ['wrong', '', 7, { token: ana.player.token }, ana.player.id]) {
    await expect(server.connect({ token })).rejects.toMatchObject({
      data: { code: 'ERR_UNAUTHORIZED' },
    });
  }
  const back = await server.connect(ana.player);
  expect((await back.phase(matchId, 'preparing')).seats[0]).toMatchObject({
    name: 'Ana',
    online: true,
  });
  await back.must('match:submit', { matchId, loadout: NIKO });
});
