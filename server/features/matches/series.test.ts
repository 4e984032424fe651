import { expect, test } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';

async function playNext({ ana, bob }, previous, loadouts) {
  const matchId = previous.series.nextId;
  await ana.must('match:submit', { matchId, loadout: loadouts[0] });
  await bob.must('match:submit', { matchId, loadout: loadouts[1] });
  return ana.phase(matchId, 'finished');
}

test('a best of three is rebuilt between games, and a late request cannot reach the next one', async () => {
  const server = await testServer();
  const pair = await server.pair({ bestOf: 3, private: true }, [NIKO, OLDO]);
  const { ana, bob, matchId } = pair;
  const first = await ana.phase(matchId, 'finished');
  expect(first.series).toMatchObject({ number: 1, wins: [1, 0], over: false });
  expect(await bob.ask('match:submit', { matchId, loadout: NIKO })).toEqual(
    refused('ERR_WRONG_PHASE'),
  );
  expect(await bob.ask('match:rematch', { matchId })).toEqual(refused('ERR_WRONG_PHASE', 'series'));
  expect(await bob.phase(first.series.nextId, 'preparing')).toMatchObject({
    private: true,
    binding: true,
    seats: [{ ready: false }, { ready: false }],
  });

  const second = await playNext(pair, first, [OLDO, NIKO]);
  const third = await playNext(pair, second, [OLDO, NIKO]);
  expect(third.series).toEqual({
    bestOf: 3,
    number: 3,
    wins: [1, 2],
    over: true,
    winner: 1,
    firstId: matchId,
    nextId: null,
  });
  const rematch = await bob.must('match:rematch', { matchId: third.id });
  expect((await server.match(rematch.matchId)).series).toMatchObject({ number: 1, wins: [0, 0] });
});

test('at the deadline of a later game the last army fights again, after a restart too', async () => {
  const first = await testServer();
  const { ana, matchId } = await first.pair({ bestOf: 3, prepareSeconds: 5 }, [NIKO, OLDO]);
  const { nextId } = (await ana.phase(matchId, 'finished')).series;
  await first.stop();
  const server = await testServer({ dataFolder: first.dataFolder });
  await expect
    .poll(() => server.match(nextId), { timeout: 40_000 })
    .toMatchObject({
      setup: { armies: [NIKO, OLDO] },
      series: { wins: [2, 0], over: true },
    });
});

test('resigning loses one game, and the house bot comes back ready for the next', async () => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', {
    game: 'armies',
    opponent: 'bot',
    bestOf: 5,
  });
  await ana.must('match:submit', { matchId, loadout: NIKO });
  await ana.must('match:leave', { matchId });
  const { series } = await ana.phase(matchId, 'finished');
  expect(series).toMatchObject({ wins: [0, 1], over: false });
  expect((await ana.phase(series.nextId, 'preparing')).seats[1]).toMatchObject({
    bot: true,
    ready: true,
  });
  expect(ana.last('seat')).toMatchObject({ matchId: series.nextId, loadout: null, standby: NIKO });
});

test('a forfeit loses every game that is still needed', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair({ bestOf: 5 }, [NIKO, OLDO]);
  const { nextId } = (await ana.phase(matchId, 'finished')).series;
  await ana.must('match:leave', { matchId: nextId });
  expect((await ana.phase(nextId, 'finished')).series).toMatchObject({
    wins: [1, 3],
    over: true,
    winner: 1,
  });
});

test('a ban in the first game of a rated series is one loss, and ends the series', async () => {
  const server = await testServer();
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const matchId = await server.quickMatch(ana, bob, { bestOf: 3 });
  for (const each of [ana, bob]) await each.must('match:submit', { matchId, loadout: 'A aura' });
  await ana.tick(matchId, 1);
  await server.call('PUT', `operator/players/${bob.player.id}/ban`, OPERATOR, {});
  expect((await ana.phase(matchId, 'finished')).series).toMatchObject({
    wins: [2, 0],
    over: true,
    nextId: null,
  });
  const { games } = await server.read(`players/${ana.player.id}`);
  expect(games[0].standing).toMatchObject({ rating: 1662, wins: 1, losses: 0 });
});
