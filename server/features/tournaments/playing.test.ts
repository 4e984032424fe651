import { expect, test } from 'vitest';
import { games } from '../../../shared/games/registry.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { refused } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  owedMatch,
  STRONG,
  submitOwed,
  WEAK,
} from './testing/live-tournament.ts';

const ranking = ({ standings }) => standings.map(({ name }) => name);

test.each(['single', 'double', 'round-robin', 'swiss'])(
  '%s runs from Start to a champion by itself',
  async (format) => {
    const server = await testServer();
    const cup = await openTournament(server, ['Ana', 'Bob', 'Eva', 'Ivo', 'Max'], { format });
    const fan = await server.connect();
    await fan.must('tournament:watch', { tournamentId: cup.tournamentId });
    cup.players.forEach((player, n) =>
      alwaysSubmit(player, n === 3 ? STRONG : WEAK.replace('rock', n % 2 ? 'dagger' : 'rock')),
    );
    const { tournament } = await cup.order('start');
    expect(tournament).toMatchObject({ phase: 'running', rules: { name: 'budget' } });

    const ended = await cup.finished();
    expect([ranking(ended)[0], ended.standings.length]).toEqual(['Ivo', 5]);
    await fan.until(() => fan.last('tournament')?.phase === 'finished');
    await cup.players[0].until(() => cup.players[0].last('tournament').phase === 'finished');
    expect([
      server.services.matchManager.unfinished.size,
      server.services.runner.held.size,
    ]).toEqual([0, 0]);
    expect((await server.read('leaderboards/armies')).players).toEqual([]);
  },
);

test('it works for any registered game', async () => {
  const server = await testServer({ games: new Catalogue([...games.everyVersion, auction]) });
  const cup = await openTournament(server, ['Rich'], {
    game: 'auction',
    format: 'double',
    bestOf: 3,
  });
  alwaysSubmit(cup.players[0], 100);
  await cup.order('addBots', { count: 2 });
  await cup.order('start');
  expect((await cup.finished()).standings[0]).toMatchObject({ name: 'Rich', losses: 0 });
});

test('at the deadline the last army of this tournament fights, and someone who never sent one forfeits', async () => {
  const server = await testServer();
  const cup = await openTournament(server, ['Sleeper', 'Bob', 'Eva', 'Absent'], {
    prepareSeconds: 1,
  });
  const [sleeper, bob, eva] = cup.players;
  // Paused, so that a slow machine cannot miss the first deadline.
  await Promise.all([cup.order('start'), cup.order('pause')]);
  await Promise.all([
    submitOwed(sleeper, STRONG),
    submitOwed(bob, 'D dagger'),
    submitOwed(eva, WEAK),
  ]);
  sleeper.close();
  await cup.order('resume');
  const { pairings, standings } = await cup.finished();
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
  await Promise.all([twins.order('start'), absent.order('start')]);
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
  const cup = await openTournament(server, ['Ana', 'Bob'], { tickMs: 5000 });
  const [ana, bob] = cup.players;
  await cup.order('start');
  const matchId = await submitOwed(ana, 'Unmistakable sword');
  expect((await cup.view()).pairings[0].live).toMatchObject({
    matchId,
    waitingFor: [bob.player.id],
  });
  expect(JSON.stringify([await cup.view(), bob.events, cup.organiser.events])).not.toContain(
    'Unmistakable',
  );
  await submitOwed(bob, WEAK);
  expect((await cup.view()).pairings).toMatchObject([
    { status: 'playing', winnerId: null, wins: [0, 0] },
  ]);

  const { tournament } = await ana.must('tournament:leave', { tournamentId: cup.tournamentId });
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
  const cup = await openTournament(server, ['Ana', 'Bob'], { bestOf: 5 });
  const [ana, bob] = cup.players;
  await cup.order('start');
  await Promise.all([submitOwed(ana, STRONG), submitOwed(bob, WEAK)]);
  const second = await owedMatch(ana);
  expect(second).toMatchObject({
    tournamentId: cup.tournamentId,
    series: { number: 2, wins: [1, 0] },
  });
  await ana.must('match:leave', { matchId: second.id });
  expect((await cup.finished()).pairings).toMatchObject([
    { status: 'forfeit', winnerId: bob.player.id },
  ]);
});

test('entering is safe to repeat, and is refused when the field is full or the draw is made', async () => {
  const server = await testServer();
  const cup = await openTournament(server, ['Jana', 'jana'], { format: 'round-robin' });
  const about = { tournamentId: cup.tournamentId };
  const [jana, namesake] = cup.players;
  const late = await server.player('Late');
  expect(ranking(await cup.view())).toEqual(['Jana', 'jana 2']);
  await namesake.must('tournament:leave', about);
  expect(await cup.organiser.ask('tournament:start', about)).toEqual(
    refused('ERR_WRONG_PHASE', 'at least 2'),
  );
  expect(await cup.organiser.ask('tournament:addBots', { ...about, count: 32 })).toEqual(
    refused('ERR_MATCH_FULL', '32'),
  );
  await cup.order('addBots', { count: 31 });
  expect(await late.ask('tournament:join', about)).toEqual(refused('ERR_MATCH_FULL'));
  await cup.order('start');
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
  const cup = await openTournament(server, ['Zebulon', 'Bob', 'Eva'], { format: 'round-robin' });
  const { id: playerId } = cup.players[0].player;
  await cup.order('start');
  await cup.order('remove', { playerId });
  await cup.order('reinstate', { playerId });
  await cup.order('pause');
  await server.call('DELETE', 'me', cup.players[0].player);
  await server.call('DELETE', 'me', cup.organiser.player);
  const tournament = await cup.view();
  expect(JSON.stringify(tournament)).not.toMatch(new RegExp(`Zebulon|${playerId}`));
  expect(tournament).toMatchObject({ phase: 'running', organiserIds: [], log: { length: 2 } });
});
