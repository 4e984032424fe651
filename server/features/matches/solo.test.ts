import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { verifyReplay } from '../../../shared/engine/replay.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { refused, valueOf } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';

/** The score is the loadout's hundreds, and the rest of it is the game's length. */
const patience = {
  ...auction,
  start: ([purse]) => ({ purses: [Math.floor(purse / 100)], left: purse % 100 }),
  step: ({ purses, left }) => ({ purses, left: left - 1 }),
  outcome: ({ purses, left }) =>
    left > 0 ? null : { winner: 0, reason: 'done', scores: purses, details: { level: 3 } },
};
const games = new Catalogue([armies, patience]);
const SOLO = { game: 'auction', opponent: 'none' };

async function playAlone(client, loadout, terms = {}) {
  const { matchId } = await client.must('match:create', { ...SOLO, ...terms });
  await client.must('match:submit', { matchId, loadout });
  return client.phase(matchId, 'finished');
}

test('a solo game has one seat, a replay, a place in the history, and starts again at once', async () => {
  const server = await testServer({ games });
  const [ana, bob] = await Promise.all([server.player('Ana'), server.player('Bob')]);
  const { id: matchId, ...match } = await playAlone(ana, 703);
  expect(match).toMatchObject({ solo: true, seats: [{ name: 'Ana' }], tick: 3 });
  expect(await bob.ask('match:join', { matchId })).toEqual(refused('ERR_MATCH_FULL'));

  const replay = await server.read(`matches/${matchId}/replay`);
  expect(valueOf(verifyReplay(replay, games))).toEqual(match.outcome);
  const boast = { ...replay, outcome: { ...replay.outcome, details: { level: 4 } } };
  expect(verifyReplay(boast, games).ok).toBe(false);
  const walkover = {
    ticks: 0,
    concession: { seat: 1, reason: 'forfeit' },
    outcome: { winner: 0, reason: 'forfeit' },
  };
  for (const changes of [walkover, { inputs: [[1, 1, 5]] }]) {
    expect(verifyReplay({ ...replay, ...changes }, games)).toEqual(
      refused('ERR_BAD_REQUEST', 'two players'),
    );
  }
  expect((await server.read(`players/${ana.player.id}/matches`)).matches).toMatchObject([
    { solo: true, ticks: 3, outcome: { scores: [7], details: { level: 3 } } },
  ]);

  const again = await ana.must('match:rematch', { matchId });
  expect((await ana.phase(again.matchId, 'finished')).outcome).toEqual(match.outcome);
});

test('quitting keeps the score, and not starting leaves no result', async () => {
  const server = await testServer({ games });
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', { ...SOLO, tickMs: 5000 });
  await ana.must('match:submit', { matchId, loadout: 999 });
  await ana.must('match:leave', { matchId });
  const outcome = { winner: null, reason: 'quit', scores: [9] };
  expect((await ana.phase(matchId, 'finished')).outcome).toEqual(outcome);
  expect(valueOf(verifyReplay(await server.read(`matches/${matchId}/replay`), games))).toEqual(
    outcome,
  );

  const idle = await ana.must('match:create', { ...SOLO, prepareSeconds: 1 });
  expect((await ana.phase(idle.matchId, 'aborted')).abortReason).toBe('no-show');
  for (const terms of [{ bestOf: 3 }, { game: 'armies' }]) {
    expect(await ana.ask('match:create', { ...SOLO, ...terms })).toEqual(
      refused('ERR_BAD_REQUEST'),
    );
  }
});

test('the table holds the ten best public games at the usual pace, by score and then by ticks', async () => {
  const server = await testServer({ games });
  const [ana, bob] = await Promise.all([server.player('Ana'), server.player('Bob')]);
  const others = [{ private: true }, { tickMs: 20 }, { rules: { ticks: 9 } }];
  await Promise.all([
    ...[909, 902, 101, 201, 301, 401, 501, 601, 701, 801].map((purse) => playAlone(ana, purse)),
    playAlone(bob, 905),
    playAlone(bob, 1),
    ...others.map((terms) => playAlone(ana, 5001, terms)),
    server
      .pair({ game: 'auction', tickMs: undefined }, [5001, 1])
      .then((pair) => pair.ana.phase(pair.matchId, 'finished')),
  ]);
  const table = async () =>
    (await server.read('high-scores/auction')).scores.map(
      ({ name, outcome, ticks }) => `${name} ${outcome.scores[0]}/${ticks}`,
    );
  const rest = [8, 7, 6, 5, 4, 3, 2].map((score) => `Ana ${score}/1`);
  expect(await table()).toEqual(['Ana 9/2', 'Bob 9/5', 'Ana 9/9', ...rest]);

  await server.call('DELETE', 'me', ana.player);
  expect(await table()).toEqual(['Bob 9/5']);
  await server.services.moderation.ban(bob.player.id, false);
  expect(await table()).toEqual([]);
  expect((await server.call('GET', 'high-scores/armies')).status).toBe(404);
});
