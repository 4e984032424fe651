import { expect, test } from 'vitest';
import { refused } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  STRONG,
  submitPending,
  WEAK,
} from './testing/live-tournament.ts';

test('a clone can be renamed and given other settings, and keeps those that are not named', async () => {
  const server = await testServer();
  const terms = { format: 'swiss', rounds: 3, topCut: 2, rules: 'classic', bestOf: 3 };
  const live = await openTournament(server, [], terms);
  const { tournamentId } = await live.asOrganiser('clone');
  const edit = async (changes) =>
    (await live.asOrganiser('edit', { tournamentId, ...changes })).tournament;

  const kept = { ...terms, rules: { name: 'classic' }, tickMs: 10 };
  expect(await edit({ name: 'Rematch' })).toMatchObject({ ...kept, name: 'Rematch', log: [] });
  expect(await edit({ rounds: null })).toMatchObject({ ...kept, rounds: null });
  expect(await edit({ format: 'double' })).toMatchObject({ rounds: null, topCut: 0, bestOf: 3 });
  expect(await edit({ game: 'impostor' })).toMatchObject({ game: 'impostor', tickMs: null });
  expect(await edit({ game: 'armies' })).toMatchObject({ rules: { name: 'budget' } });
  expect(await live.view()).toMatchObject({ ...kept, name: 'Cup' });
});

test('invalid settings are rejected as a whole, and so is any change after the start', async () => {
  const live = await openTournament(await testServer(), ['Ana'], { tickMs: 5000 });
  const edit = (changes) =>
    live.organiser.ask('tournament:edit', {
      tournamentId: live.tournamentId,
      name: 'X',
      ...changes,
    });
  await live.asOrganiser('addBots', { count: 32 });
  expect(await edit({ format: 'round-robin' })).toEqual(
    refused('ERR_BAD_REQUEST', 'room for 32, and 33 have entered'),
  );
  expect(await edit({ topCut: 4 })).toEqual(refused('ERR_BAD_REQUEST', 'swiss'));
  expect(await edit({ rules: 'modern' })).toEqual(refused('ERR_BAD_REQUEST', "no rules 'modern'"));
  await live.asOrganiser('edit', { bestOf: 3 });
  await live.asOrganiser('start');
  expect(await edit({})).toEqual(refused('ERR_WRONG_PHASE', 'already started'));
  expect(await live.view()).toMatchObject({
    ...{ name: 'Cup', bestOf: 3 },
    log: [{ text: 'The settings were changed.' }],
  });
});

test('time is added and logged only while a clock runs', async () => {
  const terms = { format: 'swiss', rounds: 2, tickMs: 5000, breakSeconds: 100 };
  const live = await openTournament(await testServer(), ['Ana', 'Bob'], terms);
  const { tournamentId, organiser, players } = live;
  await live.asOrganiser('start');
  const [matchId] = await Promise.all(players.map((player) => submitPending(player, STRONG)));
  expect(await organiser.ask('tournament:addTime', { tournamentId, seconds: 60 })).toEqual(
    refused('ERR_WRONG_PHASE', 'no time was added'),
  );
  await players[0].must('match:leave', { matchId });
  const nextAt = await organiser.until(() => organiser.last('tournament').nextAt);
  expect((await live.asOrganiser('addTime', { seconds: 60 })).tournament).toMatchObject({
    nextAt: nextAt + 60_000,
    log: [{ text: '60 seconds were added.' }],
  });
});

test('in the CSV the wins add up to the points, and the cut has columns of its own', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { format: 'swiss', topCut: 2 });
  live.players.forEach((player, n) => alwaysSubmit(player, [STRONG, WEAK][n]));
  await live.asOrganiser('start');
  await live.finished();
  const csv = await fetch(`${server.url}/api/tournaments/${live.tournamentId}/standings.csv`, {
    headers: { Authorization: `Bearer ${live.organiser.player.token}` },
  });
  expect((await csv.text()).split('\r\n')).toEqual([
    'Rank,Name,Status,Wins,Draws,Losses,Byes,Points,Buchholz,Sonneborn–Berger,Game difference,Seed,Cut wins,Cut losses',
    '1,"Ana",in,1,0,0,0,1,0,0,1,1,1,0',
    '2,"Bob",out,0,0,1,0,0,1,0,-1,2,0,1',
    '',
  ]);
});
