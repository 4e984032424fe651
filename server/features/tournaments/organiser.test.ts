import { expect, test } from 'vitest';
import { readReplay, verifyReplay } from '../../../shared/engine/replay.ts';
import { games } from '../../../shared/games/registry.ts';
import { tournamentRequests } from '../../../shared/protocol/tournament-requests.ts';
import { refused, valueOf } from '../../../shared/testing/results.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';
import { testServer, timeless } from '../../testing/server.ts';
import {
  alwaysSubmit,
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from './testing/live-tournament.ts';

const ranking = ({ standings }) => standings.map(({ name }) => name);
const ANYONES = /:(create|join|leave|watch|unwatch|claim|break|predict)$/;

test('nobody but the organiser can use any of their requests or exports', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob']);
  const { tournamentId, players } = live;
  await live.asOrganiser('start');
  const before = timeless(await live.view());
  const values = {
    ...{
      tournamentId,
      playerId: players[1].player.id,
      name: 'X',
      seeding: 'random',
      count: 1,
      seconds: 5,
    },
    ...{ pairingId: 'main-1-1', winnerId: players[0].player.id, address: null },
    ...{ matchId: null, held: true, removed: true, language: 'sk' },
  };
  const rival = (await openTournament(server, [])).organiser;
  for (const [client, code, status] of [
    [players[0], 'ERR_FORBIDDEN', 403],
    [rival, 'ERR_FORBIDDEN', 403],
    [await server.connect(), 'ERR_UNAUTHORIZED', 401],
  ]) {
    for (const [
      name,
      {
        body: { shape },
      },
    ] of Object.entries(tournamentRequests)) {
      if (ANYONES.test(name)) continue;
      const body = Object.fromEntries(Object.keys(shape).map((field) => [field, values[field]]));
      expect([name, await client.ask(name, body)]).toEqual([name, refused(code)]);
    }
    for (const file of ['standings.csv', 'export']) {
      expect(
        (await server.call('GET', `tournaments/${tournamentId}/${file}`, client.player)).status,
      ).toBe(status);
    }
  }
  expect(timeless(await live.view())).toEqual(before);
});

test('seeds follow ratings, a given order, or chance', async () => {
  const server = await testServer();
  const rated = await openTournament(server, ['Low', 'New', 'High']);
  const [low, , high] = rated.players;
  const matchId = await server.quickMatch(low, high);
  await Promise.all([submitPending(low, WEAK), submitPending(high, STRONG)]);
  await high.phase(matchId, 'finished');
  const seeds = async (live) =>
    (await live.asOrganiser('start')).tournament.standings
      .toSorted((a, b) => a.seed - b.seed)
      .map(({ name }) => name);
  expect(await seeds(rated)).toEqual(['High', 'New', 'Low']);

  const byHand = await openTournament(server, ['A', 'B', 'C']);
  await byHand.asOrganiser('seed', { seeding: 'manual', playerIds: [byHand.players[2].player.id] });
  expect(await seeds(byHand)).toEqual(['C', 'A', 'B']);

  const drawn = await openTournament(server, [], { seeding: 'random', tickMs: 5000 });
  const entered = ranking((await drawn.asOrganiser('addBots', { count: 24 })).tournament);
  const shuffled = await seeds(drawn);
  expect(shuffled).not.toEqual(entered);
  expect(shuffled.toSorted()).toEqual(entered.toSorted());
});

test('a pause stops every deadline through a restart, and time can be added before and during it', async () => {
  const first = await testServer();
  const live = await openTournament(first, ['Ana', 'Bob', 'Eva', 'Ivo'], { prepareSeconds: 100 });
  const deadlines = ({ tournament }) =>
    tournament.pairings.flatMap(({ live }) => (live ? [live.deadline] : []));
  const [start] = deadlines(await live.asOrganiser('start'));
  expect(deadlines(await live.asOrganiser('addTime', { seconds: 60 }))[0]).toBe(start + 60_000);
  const beforePause = Date.now();
  expect(deadlines(await live.asOrganiser('pause'))).toEqual([null, null]);
  const afterPause = Date.now();
  await live.asOrganiser('addTime', { seconds: 30 });
  const matchId = await submitPending(live.players[0], STRONG);
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  expect(await server.match(matchId)).toMatchObject({ paused: true, deadline: null });
  const beforeResume = Date.now();
  const resumed = await (
    await server.connect(live.organiser.player)
  ).must('tournament:resume', { tournamentId: live.tournamentId });
  const [deadline] = deadlines(resumed);
  expect(deadline).toBeGreaterThanOrEqual(start + 90_000 + beforeResume - afterPause);
  expect(deadline).toBeLessThanOrEqual(start + 90_000 + Date.now() - beforePause);
});

test('a seat code moves the seat and nothing else, and the old device loses it', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob']);
  const {
    tournamentId,
    players: [ana, bob],
  } = live;
  await live.asOrganiser('start');
  const { id: matchId } = await pendingMatch(ana);
  const [stale, { code }] = [
    await live.asOrganiser('seatCode', { playerId: ana.player.id }),
    await live.asOrganiser('seatCode', { playerId: ana.player.id }),
  ];
  const [borrowed, thief] = [await server.player('Guest'), await server.player('Thief')];
  expect(await thief.ask('tournament:claim', { tournamentId, code: stale.code })).toEqual(
    refused('ERR_FORBIDDEN'),
  );
  expect(await bob.ask('tournament:claim', { tournamentId, code })).toEqual(
    refused('ERR_FORBIDDEN', 'already have a seat'),
  );

  await borrowed.must('tournament:claim', { tournamentId, code });
  await borrowed.must('tournament:claim', { tournamentId, code });
  for (const client of [thief, ana]) {
    expect(await client.ask('tournament:claim', { tournamentId, code })).toEqual(
      refused('ERR_FORBIDDEN'),
    );
  }
  expect(await ana.ask('match:submit', { matchId, loadout: WEAK })).toEqual(
    refused('ERR_FORBIDDEN'),
  );
  await Promise.all([submitPending(borrowed, STRONG), submitPending(bob, WEAK)]);
  const { standings, log } = await live.finished();
  expect(standings[0]).toMatchObject({ name: 'Ana', playerId: borrowed.player.id });
  expect(log).toMatchObject([{ text: 'The seat of Ana moved to another device.' }]);
  expect(await server.read('me', ana.player)).toMatchObject({ name: 'Ana' });
});

test('the key gives another device control, and a new key takes it from all others', async () => {
  const server = await testServer();
  const { tournamentId, key, organiser, view } = await openTournament(server, []);
  const phone = await server.player('Phone');
  expect(JSON.stringify([await view(), organiser.last('tournament')])).not.toContain(key);
  await phone.must('tournament:claim', { tournamentId, code: key.toUpperCase() });
  await organiser.must('tournament:addBots', { tournamentId, count: 1 });
  await phone.must('tournament:key', { tournamentId });
  expect(await organiser.ask('tournament:delete', { tournamentId })).toEqual(
    refused('ERR_FORBIDDEN'),
  );
  expect(await organiser.ask('tournament:claim', { tournamentId, code: key })).toEqual(
    refused('ERR_FORBIDDEN'),
  );
});

test('a rename reaches the open match, and a removed player stays out until reinstated', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Rude', 'Bob', 'Eva']);
  const {
    tournamentId,
    players: [rude, , eva],
  } = live;
  await live.asOrganiser('remove', { playerId: eva.player.id });
  expect(await eva.ask('tournament:join', { tournamentId })).toEqual(
    refused('ERR_FORBIDDEN', 'removed'),
  );
  await live.asOrganiser('reinstate', { playerId: eva.player.id });
  await live.asOrganiser('remove', { playerId: eva.player.id });
  await live.asOrganiser('start');
  const { id } = await pendingMatch(rude);
  await live.asOrganiser('rename', { playerId: rude.player.id, name: 'Polite' });
  await server.call('PATCH', 'me', rude.player, { name: 'Ruder' });
  expect((await server.match(id)).seats[0].name).toBe('Polite');
  expect(ranking(await live.view())).toEqual(['Polite', 'Bob', 'Eva']);
  expect(
    await live.organiser.ask('tournament:reinstate', { tournamentId, playerId: eva.player.id }),
  ).toEqual(refused('ERR_WRONG_PHASE'));
});

test('a correction, an early end and a deletion each call off the matches that they make void', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob', 'Eva', 'Ivo']);
  const [ana, bob] = live.players;
  await live.asOrganiser('start');
  const [first, second] = [await pendingMatch(ana), await pendingMatch(bob)];
  await live.asOrganiser('correct', { pairingId: 'main-1-2', winnerId: bob.player.id });
  expect((await server.match(second.id)).abortReason).toBe('cancelled');
  const { tournament } = await live.asOrganiser('end');
  expect((await server.match(first.id)).abortReason).toBe('cancelled');
  expect([tournament.phase, ...ranking(tournament)]).toEqual([
    'finished',
    'Bob',
    'Ana',
    'Ivo',
    'Eva',
  ]);

  const doomed = await openTournament(server, ['Max', 'Oto']);
  await doomed.asOrganiser('start');
  await doomed.asOrganiser('delete');
  expect(await doomed.players[0].until(() => doomed.players[0].last('tournament:deleted'))).toBe(
    doomed.tournamentId,
  );
  expect((await doomed.view()).error.code).toBe('ERR_NOT_FOUND');
  expect((await server.services.matchIndex.active()).length).toBe(0);
});

test('the standings export as CSV in which no name is a formula, and the event with replays that verify', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['=1+1', 'Žofia, "Z"'], { format: 'swiss' });
  live.players.forEach((player, n) => alwaysSubmit(player, [STRONG, WEAK][n]));
  await live.asOrganiser('start');
  await live.finished();
  const headers = { Authorization: `Bearer ${live.organiser.player.token}` };
  const csv = await fetch(`${server.url}/api/tournaments/${live.tournamentId}/standings.csv`, {
    headers,
  });
  expect(csv.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  expect(
    Buffer.from(await csv.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeffRank,Name,Status,Wins,Draws,Losses,Byes,Points,Buchholz,Sonneborn–Berger,Game difference,Seed',
    `1,"'=1+1",in,1,0,0,0,1,0,0,1,1`,
    '2,"Žofia, ""Z""",in,0,0,1,0,0,1,0,-1,2',
    '',
  ]);
  const file = await server.read(`tournaments/${live.tournamentId}/export`, live.organiser.player);
  expect(timeless(file.tournament)).toEqual(timeless(await live.view()));
  const outcomes = file.replays.map((replay) =>
    valueOf(verifyReplay(valueOf(readReplay(JSON.stringify(replay))), games)),
  );
  expect(outcomes).toEqual([{ winner: 0, reason: 'elimination' }]);
});

test('a clone is empty, a rehearsal is private and full of bots, and both count against the limit', async () => {
  const publicUrl = 'http://muster.test/night';
  const server = await testServer({
    publicUrl,
    limits: { ...DEFAULT_LIMITS, tournamentsPerPlayer: 3 },
  });
  const live = await openTournament(server, ['Ana'], { format: 'swiss', topCut: 2, bestOf: 3 });
  const { tournamentId, organiser } = live;
  expect(
    await organiser.ask('tournament:address', { tournamentId, address: 'http://elsewhere.test' }),
  ).toEqual(refused('ERR_BAD_REQUEST', 'address'));
  await live.asOrganiser('address', { address: publicUrl });
  const copy = async (verb) =>
    server.read(`tournaments/${(await live.asOrganiser(verb)).tournamentId}`);
  const kept = { format: 'swiss', topCut: 2, bestOf: 3, address: publicUrl };
  expect(await copy('clone')).toMatchObject({
    ...kept,
    phase: 'open',
    standings: [],
    rounds: null,
  });
  expect(await copy('rehearse')).toMatchObject({
    ...kept,
    name: 'Rehearsal: Cup',
    phase: 'running',
    standings: { length: 8 },
  });
  expect(await organiser.ask('tournament:clone', { tournamentId })).toEqual(
    refused('ERR_RATE_LIMIT'),
  );
  expect(ranking(await live.view())).toEqual(['Ana']);

  await organiser.must('lobby:watch', {});
  await expect
    .poll(async () => (await server.services.lobby.latest()).lobby)
    .toMatchObject({ live: [], tournaments: [{ entrants: 1 }, { entrants: 0 }] });
  expect(await server.read('me/tournaments', organiser.player)).toHaveLength(3);
});

test('the export keeps the games of a series that an early end left undecided, and old seat codes stop working', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { bestOf: 3 });
  const [ana, bob] = live.players;
  const { tournamentId, organiser } = live;
  await live.asOrganiser('start');
  const [matchId] = await Promise.all([submitPending(ana, STRONG), submitPending(bob, WEAK)]);
  await pendingMatch(ana);
  const claim = ({ code }) => organiser.ask('tournament:claim', { tournamentId, code });
  const beforeNewKey = await live.asOrganiser('seatCode', { playerId: ana.player.id });
  await live.asOrganiser('key');
  expect(await claim(beforeNewKey)).toEqual(refused('ERR_FORBIDDEN'));
  const beforeEnd = await live.asOrganiser('seatCode', { playerId: ana.player.id });
  await live.asOrganiser('end');
  expect(await claim(beforeEnd)).toEqual(refused('ERR_WRONG_PHASE'));
  expect(
    (await server.read(`tournaments/${tournamentId}/export`, organiser.player)).replays,
  ).toMatchObject([{ matchId }]);
});
