import { expect, test } from 'vitest';
import { refused } from '../../../../shared/testing/results.ts';
import { DEFAULT_LIMITS } from '../../../lib/limits.ts';
import { OPERATOR, testServer } from '../../../testing/server.ts';
import {
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../testing/live-tournament.ts';

/** A knockout of four in its semi-finals: A against D, and B against C. */
async function semiFinals(server, terms) {
  const live = await openTournament(server, [...'ABCD'], { breakSeconds: 100, ...terms });
  await live.asOrganiser('start');
  const predict = (client, pairingId, winner) =>
    client.ask('tournament:predict', {
      tournamentId: live.tournamentId,
      pairingId,
      winnerId: winner.player.id,
    });
  const play = async (winner, loser) => {
    const [matchId] = await Promise.all([
      submitPending(winner, STRONG),
      submitPending(loser, WEAK),
    ]);
    await live.organiser.until(() =>
      live.organiser
        .last('tournament')
        .pairings.some(({ matchIds, winnerId }) => matchIds.includes(matchId) && winnerId),
    );
  };
  return { ...live, predict, play };
}

const scores = ({ predictors }) =>
  predictors.map(({ name, correct, decided }) => `${name} ${correct}/${decided}`);

test('anyone outside a pairing predicts it until its battle starts, and the last pick counts', async () => {
  const server = await testServer();
  const { players, predict, view, organiser, tournamentId } = await semiFinals(server, {
    tickMs: 5000,
  });
  const [a, b, , d] = players;
  const fan = await server.player('Fan');
  expect(await predict(a, 'main-1-1', a)).toEqual(refused('ERR_FORBIDDEN', 'your own match'));
  expect(await predict(fan, 'main-1-1', b)).toEqual(refused('ERR_BAD_REQUEST', 'winnerId'));
  expect(await predict(fan, 'main-2-1', a)).toEqual(refused('ERR_WRONG_PHASE', 'two entrants'));
  expect(await predict(fan, 'main-9-9', a)).toEqual(refused('ERR_NOT_FOUND', 'no pairing'));
  await Promise.all([
    predict(fan, 'main-1-1', a),
    predict(fan, 'main-1-1', d),
    predict(b, 'main-1-1', d),
  ]);
  await organiser.until(() => String(organiser.last('tournament').pairings[0].picks) === '0,2');

  await Promise.all([submitPending(a, STRONG), submitPending(d, WEAK)]);
  expect(await predict(fan, 'main-1-1', a)).toEqual(refused('ERR_WRONG_PHASE', 'too late'));
  expect(await predict(fan, 'main-1-1', d)).toEqual({ ok: true });
  expect((await view()).pairings.map(({ picks }) => picks)).toEqual([[0, 2], undefined, undefined]);
  expect(await server.read(`tournaments/${tournamentId}/picks`, fan.player)).toEqual({
    'main-1-1': d.player.id,
  });
});

test('scores follow corrections, restarts, renames, bans and deletions', async () => {
  const first = await testServer();
  const { players, predict, play, view, asOrganiser, tournamentId } = await semiFinals(first);
  const [a, b, c, d] = players;
  const [eva, ivo, uma] = [
    await first.player('Eva'),
    await first.player('Ivo'),
    await first.player('Uma'),
  ];
  for (const [fan, ...winners] of [
    [eva, a, b],
    [ivo, a, c],
    [uma, d, b],
  ])
    for (const [n, winner] of winners.entries()) await predict(fan, `main-1-${n + 1}`, winner);
  await play(a, d);
  await play(b, c);
  await predict(d, 'main-2-1', a);
  expect(scores(await view())).toEqual(['Eva 2/2', 'Ivo 1/2', 'Uma 1/2']);

  const remove = async (removed) =>
    scores((await asOrganiser('removePredictor', { playerId: eva.player.id, removed })).tournament);
  expect([await remove(true), (await remove(false))[0]]).toEqual([
    ['Ivo 1/2', 'Uma 1/2'],
    'Eva 2/2',
  ]);

  // The final is now between others, so the pick for it no longer counts.
  const { tournament } = await asOrganiser('correct', {
    pairingId: 'main-1-2',
    winnerId: c.player.id,
  });
  expect([scores(tournament), tournament.pairings[2].picks]).toEqual([
    ['Ivo 2/2', 'Eva 1/2'],
    undefined,
  ]);
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  const current = async () => scores(await server.read(`tournaments/${tournamentId}`));
  expect(await current()).toEqual(['Ivo 2/2', 'Eva 1/2']);
  await server.call('PATCH', 'me', eva.player, { name: 'Evka' });
  await server.call('PUT', `operator/players/${ivo.player.id}/ban`, OPERATOR, {});
  expect(await current()).toEqual(['Evka 1/2']);
  await server.call('DELETE', `operator/players/${ivo.player.id}/ban`, OPERATOR);
  await server.call('DELETE', 'me', eva.player);
  expect(await current()).toEqual(['Ivo 2/2']);
  expect(
    (await server.call('DELETE', `operator/tournaments/${tournamentId}`, OPERATOR)).status,
  ).toBe(200);
});

test('a forfeit scores for nobody', async () => {
  const {
    players: [a, , , d],
    predict,
    organiser,
  } = await semiFinals(await testServer());
  await predict(organiser, 'main-1-1', a);
  await d.must('match:leave', { matchId: (await pendingMatch(d)).id });
  await organiser.until(() => organiser.last('tournament').pairings[0].winnerId);
  expect(organiser.last('tournament')).toMatchObject({
    predictors: [],
    pairings: [{ picks: [1, 0] }, {}, {}],
  });
});

test('a tournament takes no more predictions than its limit, but one can still be changed', async () => {
  const server = await testServer({ limits: { ...DEFAULT_LIMITS, predictionsPerTournament: 1 } });
  const {
    players: [a, b, , d],
    predict,
    organiser,
  } = await semiFinals(server);
  await predict(organiser, 'main-1-1', a);
  expect(await predict(b, 'main-1-1', a)).toEqual(refused('ERR_RATE_LIMIT', 'takes no more'));
  expect(await predict(organiser, 'main-1-1', d)).toEqual({ ok: true });
});

test('a predictor who deletes their data leaves the podium of a finished tournament at once', async () => {
  const server = await testServer();
  const {
    players: [a, , , d],
    predict,
    play,
    organiser,
    asOrganiser,
  } = await semiFinals(server);
  const fan = await server.player('Fan');
  await predict(fan, 'main-1-1', a);
  await play(a, d);
  expect(scores((await asOrganiser('end')).tournament)).toEqual(['Fan 1/1']);
  await server.call('DELETE', 'me', fan.player);
  await organiser.until(() => organiser.last('tournament').predictors.length === 0);
});
