import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { AURAS, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { blockWrites, testServer, timeless } from '../../testing/server.ts';

/** A finished match, on a server whose Armies counts the battles that it starts from then on. */
async function finishedMatch() {
  const count = { starts: 0 };
  const start = (...terms) => (count.starts++, armies.start(...terms));
  const server = await testServer({ games: new Catalogue([{ ...armies, start }]) });
  const pair = await server.pair({}, [NIKO, OLDO]);
  const match = timeless(await pair.ana.phase(pair.matchId, 'finished'));
  count.starts = 0;
  const forgetView = () => {
    const { db } = server.services.matches.loader.archive;
    return db
      .transaction()
      .execute((transaction) => transaction.deleteFrom('final_views').execute());
  };
  return { ...pair, server, match, count, forgetView };
}

test('a finished match is shown, commanded and rematched without being run again', async () => {
  const { server, ana, bob, matchId, match, count } = await finishedMatch();
  expect(timeless(await server.match(matchId))).toEqual(match);
  expect(await ana.ask('match:leave', { matchId })).toEqual(refused('ERR_WRONG_PHASE'));

  const { matchId: rematchId } = await ana.must('match:rematch', { matchId });
  await bob.until(() => bob.matches.get(matchId)?.rematchId);
  expect(timeless(bob.matches.get(matchId))).toEqual({ ...match, rematchId });

  await server.call('DELETE', 'me', ana.player);
  const later = await server.match(matchId);
  expect(later.view).toEqual(match.view);
  expect(later.seats[0].name).not.toBe('Ana');
  expect(count.starts).toBe(0);
});

test('a match of an earlier release is run once, however many open it', async () => {
  const { server, matchId, match, count, forgetView } = await finishedMatch();
  await forgetView();
  const crowd = await Promise.all(Array.from({ length: 10 }, () => server.match(matchId)));
  expect(crowd.map(timeless)).toEqual(Array(10).fill(match));
  expect(count.starts).toBe(1);
});

test('a match of an earlier release opens even if its view cannot be stored', async () => {
  const { server, matchId, match, forgetView } = await finishedMatch();
  await forgetView();
  const unblock = blockWrites(server);
  expect(timeless(await server.match(matchId))).toEqual(match);
  unblock();
});

test('other work goes on while a long battle is recovered', async () => {
  const first = await testServer();
  const { ana, matchId } = await first.pair({}, [AURAS, AURAS]);
  await ana.tick(matchId, 20);
  await first.stop();

  let stepsInThisTurn = 0;
  let mostSteps = 0;
  const step = (...terms) => {
    if (stepsInThisTurn++ === 0) setImmediate(() => (stepsInThisTurn = 0));
    mostSteps = Math.max(mostSteps, stepsInThisTurn);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    return armies.step(...terms);
  };
  const games = new Catalogue([{ ...armies, step }]);
  const second = await testServer({ dataFolder: first.dataFolder, games });
  expect(mostSteps).toBeLessThan(5);
  expect((await second.match(matchId)).tick).toBeGreaterThanOrEqual(20);
});
