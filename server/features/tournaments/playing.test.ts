import { expect, test } from 'vitest';
import { games } from '../../../shared/games/registry.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { refused } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from './testing/live-tournament.ts';

const ranking = ({ standings }) => standings.map(({ name }) => name);

test.each(['single', 'double', 'round-robin', 'swiss'])(
  '%s runs from Start to a champion by itself',
  async (format) => {
    const server = await testServer();
    const live = await openTournament(server, ['Ana', 'Bob', 'Eva', 'Ivo', 'Max'], { format });
    const fan = await server.connect();
    await fan.must('tournament:watch', { tournamentId: live.tournamentId });
    live.players.forEach((player, n) =>
      alwaysSubmit(player, n === 3 ? STRONG : WEAK.replace('rock', n % 2 ? 'dagger' : 'rock')),
    );
    const { tournament } = await live.asOrganiser('start');
    expect(tournament).toMatchObject({ phase: 'running', rules: { name: 'budget' } });

    const ended = await live.finished();
    expect([ranking(ended)[0], ended.standings.length]).toEqual(['Ivo', 5]);
    await fan.until(() => fan.last('tournament')?.phase === 'finished');
    await live.players[0].until(() => live.players[0].last('tournament').phase === 'finished');
    expect([
      (await server.services.matchIndex.active()).length,
      (await server.services.tournaments.active()).length,
    ]).toEqual([0, 0]);
    expect((await server.read('leaderboards/armies')).players).toEqual([]);
  },
);

test('it works for any registered game', async () => {
  const server = await testServer({ games: new Catalogue([...games.everyVersion, auction]) });
  const live = await openTournament(server, ['Rich'], {
    game: 'auction',
    format: 'double',
    bestOf: 3,
  });
  alwaysSubmit(live.players[0], 100);
  await live.asOrganiser('addBots', { count: 2 });
  await live.asOrganiser('start');
  expect((await live.finished()).standings[0]).toMatchObject({ name: 'Rich', losses: 0 });
});

test('at the deadline the last army of this tournament fights, and someone who never sent one forfeits', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Sleeper', 'Bob', 'Eva', 'Absent'], {
    prepareSeconds: 1,
  });
  const [sleeper, bob, eva] = live.players;
  // Paused, so that a slow machine cannot miss the first deadline.
  await Promise.all([live.asOrganiser('start'), live.asOrganiser('pause')]);
  await Promise.all([
    submitPending(sleeper, STRONG),
    submitPending(bob, 'D dagger'),
    submitPending(eva, WEAK),
  ]);
  sleeper.close();
  await live.asOrganiser('resume');
  const { pairings, standings } = await live.finished();
  expect(pairings.map(({ status }) => status)).toEqual(['forfeit', 'won', 'won']);
  expect(standings[0]).toMatchObject({ name: 'Sleeper', online: false });
  expect((await server.match(pairings[2].matchIds[0])).setup.armies[0].units[1].items).toEqual([
    'wand',
  ]);
});

test('identical armies and two no-shows both end by the published rule', async () => {
  const server = await testServer();
  const twins = await openTournament(server, ['Ana', 'Bob']);
  for (const player of twins.players) alwaysSubmit(player, STRONG);
  const absent = await openTournament(server, ['Ana', 'Bob'], {
    format: 'swiss',
    prepareSeconds: 1,
  });
  await Promise.all([twins.asOrganiser('start'), absent.asOrganiser('start')]);
  expect((await twins.finished()).pairings).toMatchObject([
    { status: 'won', cause: 'seed', matchIds: { length: 3 }, winnerId: twins.players[0].player.id },
  ]);
  expect(await absent.finished()).toMatchObject({
    pairings: [{ status: 'forfeit', winnerId: null }],
    standings: [{ losses: 1 }, { losses: 1 }],
  });
});

test('a withdrawal in mid-battle is a resignation, and there is no result before that', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { tickMs: 5000 });
  const [ana, bob] = live.players;
  await live.asOrganiser('start');
  const matchId = await submitPending(ana, 'Unmistakable sword');
  expect((await live.view()).pairings[0].live).toMatchObject({
    matchId,
    waitingFor: [bob.player.id],
  });
  expect(JSON.stringify([await live.view(), bob.events, live.organiser.events])).not.toContain(
    'Unmistakable',
  );
  await submitPending(bob, WEAK);
  expect((await live.view()).pairings).toMatchObject([
    { status: 'playing', winnerId: null, wins: [0, 0] },
  ]);

  const { tournament } = await ana.must('tournament:leave', { tournamentId: live.tournamentId });
  expect(tournament).toMatchObject({
    phase: 'finished',
    standings: [{ name: 'Bob' }, { status: 'left' }],
  });
  expect((await server.match(matchId)).outcome).toEqual({ winner: 1, reason: 'resign' });
  expect(await bob.ask('match:rematch', { matchId })).toEqual(
    refused('ERR_FORBIDDEN', 'no rematch'),
  );
});

test('a series counts its games, and leaving one before its battle forfeits it all', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { bestOf: 5 });
  const [ana, bob] = live.players;
  await live.asOrganiser('start');
  await Promise.all([submitPending(ana, STRONG), submitPending(bob, WEAK)]);
  const second = await pendingMatch(ana);
  expect(second).toMatchObject({
    tournamentId: live.tournamentId,
    series: { number: 2, wins: [1, 0] },
  });
  await ana.must('match:leave', { matchId: second.id });
  expect((await live.finished()).pairings).toMatchObject([
    { status: 'forfeit', winnerId: bob.player.id },
  ]);
});

test('entering is safe to repeat, and is refused when the field is full or the draw is made', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Jana', 'jana'], { format: 'round-robin' });
  const about = { tournamentId: live.tournamentId };
  const [jana, namesake] = live.players;
  const late = await server.player('Late');
  expect(ranking(await live.view())).toEqual(['Jana', 'jana 2']);
  await namesake.must('tournament:leave', about);
  expect(await live.organiser.ask('tournament:start', about)).toEqual(
    refused('ERR_WRONG_PHASE', 'at least 2'),
  );
  expect(await live.organiser.ask('tournament:addBots', { ...about, count: 32 })).toEqual(
    refused('ERR_MATCH_FULL', '32'),
  );
  await live.asOrganiser('addBots', { count: 31 });
  expect(await late.ask('tournament:join', about)).toEqual(refused('ERR_MATCH_FULL'));
  await live.asOrganiser('start');
  expect(await late.ask('tournament:join', about)).toEqual(refused('ERR_WRONG_PHASE', 'too late'));
  expect((await jana.must('tournament:join', about)).tournament.standings).toHaveLength(32);

  const create = (terms) =>
    late.ask('tournament:create', { name: 'X', game: 'armies', format: 'single', ...terms });
  expect(await create({ topCut: 4 })).toEqual(refused('ERR_BAD_REQUEST', 'swiss'));
  expect(await create({ format: 'swiss', topCut: 1 })).toEqual(
    refused('ERR_BAD_REQUEST', 'topCut'),
  );
  expect((await server.get('/api/tournaments/nothing')).status).toBe(404);
});

test('an entrant who deletes their data is withdrawn and nameless, and so is gone from the log', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Zebulon', 'Bob', 'Eva'], { format: 'round-robin' });
  const { id: playerId } = live.players[0].player;
  await live.asOrganiser('start');
  await live.asOrganiser('remove', { playerId });
  await live.asOrganiser('reinstate', { playerId });
  await live.asOrganiser('pause');
  await server.call('DELETE', 'me', live.players[0].player);
  await server.call('DELETE', 'me', live.organiser.player);
  const tournament = await live.view();
  expect(JSON.stringify(tournament)).not.toMatch(new RegExp(`Zebulon|${playerId}`));
  expect(tournament).toMatchObject({ phase: 'running', organiserIds: [], log: { length: 2 } });
});
