import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { games } from '../../../shared/games/registry.ts';
import { refused, valueOf } from '../../../shared/testing/results.ts';
import { houseBots } from '../matches/house-bot.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  pendingMatch,
  STRONG,
  WEAK,
} from './testing/live-tournament.ts';

const ranking = ({ standings }) => standings.map(({ name }) => name);
const statuses = ({ standings }) => standings.map(({ name, status }) => `${name} ${status}`);

const setBan = (server, method, playerId) =>
  server.call(method, `operator/players/${playerId}/ban`, OPERATOR, {});

async function wonByAna(server) {
  const live = await openTournament(server, ['Ana', 'Bob']);
  live.players.forEach((player, n) => alwaysSubmit(player, [STRONG, WEAK][n]));
  await live.asOrganiser('start');
  await live.finished();
  return live;
}

test('names that look the same are numbered, on entering and on renaming', async () => {
  const names = ['Ann Lee', 'Ann  Lee', '\u0410nn\u200b lee', 'Ján', 'Jan'];
  const live = await openTournament(await testServer(), names);
  const { tournament } = await live.asOrganiser('rename', {
    playerId: live.players[4].player.id,
    name: 'Ja\u0301n',
  });
  expect(ranking(tournament)).toEqual([
    ...['Ann Lee', 'Ann  Lee 2', '\u0410nn\u200b lee 3'],
    ...['Ján', 'Ja\u0301n 2'],
  ]);
});

test('nobody can take the name of the house bot or of deleted players, or one like it', async () => {
  const server = await testServer();
  const { organiser, players, tournamentId } = await openTournament(server, ['Ana']);
  const { player } = players[0];
  const rejection = refused('ERR_BAD_REQUEST', 'is kept for the house bot');
  for (const name of [
    'House bot',
    'house  BOT',
    'H\u043euse bot',
    'DeIeted player',
    'Banned player',
  ]) {
    for (const [method, route] of [
      ['POST', 'players'],
      ['PATCH', 'me'],
    ]) {
      const { body } = await server.call(method, route, player, { name });
      expect({ ok: false, ...body }).toEqual(rejection);
    }
    const body = { tournamentId, playerId: player.id, name };
    expect(await organiser.ask('tournament:rename', body)).toEqual(rejection);
  }
  expect((await server.player('House boat')).player.name).toBe('House boat');
});

test('a person may be named like the easy or the hard bot, and enters as a person', async () => {
  const armies = valueOf(games.find('armies'));
  const names = (await houseBots(armies, armies.presets.budget, ['easy', 'hard'], 'owner')).map(
    ({ name }) => name,
  );
  const live = await openTournament(await testServer(), [...names, 'Hard Bot']);
  expect(live.players[2].player.name).toBe('Hard Bot');
  expect(ranking(await live.view())).toEqual([
    'Easy bot (person)',
    'Hard bot (person)',
    'Hard Bot (person) 2',
  ]);
});

test('the organiser can remove the winner after the end, and the title passes down', async () => {
  const live = await wonByAna(await testServer());
  const { tournament } = await live.asOrganiser('remove', { playerId: live.players[0].player.id });
  expect([statuses(tournament), tournament.championId]).toEqual([
    ['Bob out', 'Ana removed'],
    live.players[1].player.id,
  ]);
});

test('a ban ranks a player last in finished and running tournaments, until it is lifted', async () => {
  const server = await testServer();
  const past = await wonByAna(server);
  const [ana] = past.players;
  const playerId = ana.player.id;
  const current = await openTournament(server, ['Eva', 'Ivo'], { format: 'round-robin' });
  const future = await openTournament(server, []);
  for (const { tournamentId } of [current, future])
    await ana.must('tournament:join', { tournamentId });
  await current.asOrganiser('seed', { seeding: 'manual', playerIds: [playerId] });
  await current.asOrganiser('start');

  await setBan(server, 'PUT', playerId);
  expect(statuses(await past.view())).toEqual(['Bob out', 'Banned player removed']);
  expect(statuses(await current.view())).toEqual(['Eva in', 'Ivo in', 'Banned player removed']);
  expect(statuses(await future.view())).toEqual([]);
  expect(
    await past.organiser.ask('tournament:reinstate', { tournamentId: past.tournamentId, playerId }),
  ).toEqual(refused('ERR_FORBIDDEN', 'banned'));

  await setBan(server, 'DELETE', playerId);
  expect(statuses(await past.view())).toEqual(['Ana in', 'Bob out']);
  expect(statuses(await current.view())).toEqual(['Ana left', 'Eva in', 'Ivo in']);
  expect((await past.view()).log.map(({ text }) => text)).toEqual([
    "Ana was removed by the server's operator.",
    "The server's operator undid the removal of Ana.",
  ]);
});

test("lifting a ban does not undo the organiser's removal", async () => {
  const server = await testServer();
  const live = await wonByAna(server);
  const playerId = live.players[0].player.id;
  await live.asOrganiser('remove', { playerId });
  await setBan(server, 'PUT', playerId);
  await setBan(server, 'DELETE', playerId);
  expect(statuses(await live.view())).toEqual(['Bob out', 'Ana removed']);
});

test('a ban hides the name of someone who was removed before the start', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob', 'Eva']);
  const playerId = live.players[0].player.id;
  await live.asOrganiser('remove', { playerId });
  await setBan(server, 'PUT', playerId);
  expect(statuses(await live.view())).toEqual(['Bob in', 'Eva in', 'Banned player removed']);
  await setBan(server, 'DELETE', playerId);
  expect(statuses(await live.view())).toEqual(['Bob in', 'Eva in', 'Ana removed']);
  expect((await live.view()).log).toEqual([]);
});

test.each(['before', 'after'])('a seat that moves %s the start keeps its draft', async (when) => {
  const server = await testServer();
  const {
    tournamentId,
    players: [ana],
    asOrganiser,
  } = await openTournament(server, ['Ana', 'Bob']);
  await ana.must('draft:save', { tournamentId, loadout: WEAK });
  if (when === 'after') await asOrganiser('start');
  const guest = await server.player('Guest');
  const { code } = await asOrganiser('seatCode', { playerId: ana.player.id });
  await guest.must('tournament:claim', { tournamentId, code });
  if (when === 'before') await asOrganiser('start');
  const { id: matchId } = await pendingMatch(guest);
  const practice = await guest.must('match:create', {
    game: 'armies',
    rules: 'budget',
    opponent: 'bot',
  });
  for (const each of [matchId, practice.matchId])
    expect((await guest.must('match:watch', { matchId: each })).own.standby).toEqual(army(WEAK));
});

test('withdrawing from a battle is a match that was played, and withdrawing before it is not', async () => {
  const server = await testServer();
  const live = await openTournament(server, [...'ABCD'], {
    format: 'swiss',
    rounds: 1,
    tickMs: 5000,
  });
  const [a, b, c] = live.players;
  await live.asOrganiser('start');
  const { id: matchId } = await pendingMatch(a);
  for (const player of [a, c]) await player.must('match:submit', { matchId, loadout: STRONG });
  for (const player of [a, b])
    await player.must('tournament:leave', { tournamentId: live.tournamentId });
  const { standings } = await live.finished();
  expect(standings.map(({ name, scores }) => `${name} ${scores.buchholz}`)).toEqual([
    ...['C 0', 'D 0'],
    ...['A 1', 'B 0'],
  ]);
});

test('a player whose seat was moved cannot enter again, but can be given the seat back', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob', 'Eva', 'Ivo'], { format: 'swiss' });
  const { tournamentId } = live;
  const [ana, guest] = [live.players[0], await server.player('Ana')];
  const move = async (from, to) => {
    const { code } = await live.asOrganiser('seatCode', { playerId: from.player.id });
    return (await to.must('tournament:claim', { tournamentId, code })).tournament.standings[0];
  };
  await live.asOrganiser('start');
  expect(await move(ana, guest)).toMatchObject({ name: 'Ana', formerPlayerIds: [ana.player.id] });
  expect(await ana.ask('tournament:join', { tournamentId })).toEqual(
    refused('ERR_FORBIDDEN', 'your seat has moved'),
  );
  expect(await move(guest, ana)).toMatchObject({ formerPlayerIds: [guest.player.id] });
  await server.call('DELETE', 'me', guest.player);
  expect(JSON.stringify(await live.view())).not.toContain(guest.player.id);
});
