import { expect, test } from 'vitest';
import { inFirstTurn } from '../../features/matches/testing/campaigns.ts';
import { end, frame, knight } from '../../features/relay/testing/frames.ts';
import { openSeason } from '../../features/seasons/testing/live-season.ts';
import {
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../../features/tournaments/testing/live-tournament.ts';
import { NO_LIMITS } from '../../lib/limits.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { ConformanceCheck } from '../testing/conformance.ts';
import { callExample, REQUESTS, ROUTES, setScene } from '../testing/endpoints.ts';

// The scenarios cover the endpoints that need a particular state or would spoil the shared scene,
// and they fill the replies' lists and optional parts. Every other endpoint gets its example call.

async function playRatedSeries(server) {
  const [ana, bob] = await Promise.all([server.player('Ana'), server.player('Bob')]);
  const matchId = await server.quickMatch(ana, bob, { bestOf: 3 });
  await ana.must('chat:watch', { matchId });
  await bob.must('chat:say', { matchId, text: 'Hello' });
  await bob.must('chat:watch', { matchId });
  await ana.must('match:submit', { matchId, loadout: WEAK });
  await bob.must('match:submit', { matchId, loadout: WEAK });
  await bob.must('match:leave', { matchId });
  const { nextId } = (await ana.phase(matchId, 'finished')).series;
  await bob.must('match:leave', { matchId: nextId });
  const rematch = await ana.must('match:rematch', { matchId: nextId });
  await bob.must('match:decline', { matchId: rematch.matchId });
  const { id } = ana.player;
  await server.call('POST', 'me/loadouts', ana.player, {
    game: 'armies',
    name: 'A',
    loadout: WEAK,
  });
  for (const route of [
    `players/${id}`,
    `players/${id}/matches`,
    'me/results',
    'me/loadouts',
    'leaderboards/armies',
  ]) {
    await server.read(route, ana.player);
  }
}

async function playTurns(server) {
  const { ana, bob, matchId, decide } = await inFirstTurn(server);
  await bob.must('draft:save', { matchId, turn: 2, loadout: WEAK });
  await decide(ana, 2, WEAK);
  await decide(bob, 2, WEAK);
  await ana.must('match:leave', { matchId });
  await server.read(`matches/${matchId}/replay`);
}

async function playSolo(server) {
  const [ana, watcher] = await Promise.all([server.player('Ana'), server.connect()]);
  await watcher.must('lobby:watch', {});
  const { matchId } = await ana.must('match:create', { game: 'bricks', opponent: 'none' });
  await ana.must('match:submit', { matchId, loadout: { kit: 'reach' } });
  await watcher.must('match:watch', { matchId });
  await ana.must('match:watch', { matchId });
  await server.connect().then((second) => second.must('match:watch', { matchId }));
  await ana.tick(matchId, 1);
  await ana.must('match:input', { matchId, seq: 1, input: { launch: true } });
  await watcher.until(() => watcher.last('lobby:boards')?.length && watcher.last('spectators'));
  await ana.until(() => ana.snapshots.at(-1).view.seq === 1);
  await ana.must('match:pause', { matchId });
  await ana.must('match:resume', { matchId });
  await ana.must('match:leave', { matchId });
  for (const route of [
    `matches/${matchId}/place`,
    `matches/${matchId}/replay`,
    'high-scores/bricks',
  ]) {
    await server.read(route);
  }
}

async function runTournament(server) {
  const { organiser, players, tournamentId, key, asOrganiser } = await openTournament(
    server,
    [...'ABC'],
    { format: 'swiss' },
  );
  const [first, second, third] = players;
  await third.must('tournament:leave', { tournamentId });
  await third.must('tournament:claim', { tournamentId, code: key });
  const follower = await server.connect(null, { auth: { changes: true } });
  await follower.must('tournament:watch', { tournamentId });
  await asOrganiser('edit', { rounds: 1, tickMs: 20 });
  await asOrganiser('seed', { seeding: 'manual', playerIds: [first.player.id] });
  await asOrganiser('addBots', { count: 2, botLevel: 'easy' });
  await asOrganiser('start');
  const { id: matchId } = await pendingMatch(first);
  await asOrganiser('pause');
  await asOrganiser('resume');
  await first.must('match:submit', { matchId, loadout: STRONG });
  await first.phase(matchId, 'finished');
  await asOrganiser('remove', { playerId: second.player.id });
  await asOrganiser('reinstate', { playerId: second.player.id });
  const { tournament } = await asOrganiser('watch');
  await asOrganiser('correct', { pairingId: tournament.pairings[0].id, winnerId: null });
  await server.read(`tournaments/${tournamentId}/export`, organiser.player);
  await server.read('me/tournaments', organiser.player);
  const clone = await asOrganiser('clone');
  await organiser.must('tournament:delete', { tournamentId: clone.tournamentId });
  const rehearsal = await asOrganiser('rehearse');
  await organiser.must('tournament:end', { tournamentId: rehearsal.tournamentId });
  await server.call('DELETE', `operator/tournaments/${tournamentId}`, OPERATOR);
}

async function runShow(server) {
  const terms = { format: 'continuous', minutes: 1, topCut: 2, together: true, rated: true };
  const { organiser, players, tournamentId, asOrganiser } = await openTournament(
    server,
    [...'AB'],
    terms,
  );
  await asOrganiser('start');
  await asOrganiser('hold', { held: true });
  const [matchId] = await Promise.all(
    players.map((each, n) => submitPending(each, [WEAK, STRONG][n])),
  );
  const [{ id: pairingId }] = (await asOrganiser('feature', { matchId })).tournament.pairings;
  await asOrganiser('predict', { pairingId, winnerId: players[1].player.id });
  await players[0].must('tournament:break', { tournamentId, onBreak: true });
  await asOrganiser('hold', { held: false });
  await organiser.until(() => organiser.last('tournament').predictors.length > 0);
  await asOrganiser('end');
  await server.read(`tournaments/${tournamentId}/picks`, organiser.player);
  await server.read(`tournaments/${tournamentId}/highlights`);
}

async function runSeason(server) {
  const season = await openSeason(server, 'Name,Team\nAna,Red\nBob,Red\nCyd,Blue');
  const { seasonId, key, organiser, asOrganiser } = season;
  const [ana, gus] = [await season.withCard('Ana'), await server.player('Gus')];
  const [bob, cyd] = [await season.member('Bob'), await season.member('Cyd')];
  await season.upload('Name,Team\nAna,Red\nBob,Blue');
  await season.play(await season.newNight(), [ana, gus]);
  await gus.must('season:ask', { seasonId, memberId: bob.memberId });
  await gus.until(() => gus.last('season:changed'));
  await server.read(`seasons/${seasonId}/membership`, gus.player);
  await server.read(`seasons/${seasonId}/export`, organiser.player);
  await server.read(`players/${ana.player.id}/seasons`);
  await season.roster();
  await gus.must('season:claim', { seasonId, code: key });
  await asOrganiser('nextNight');
  await asOrganiser('merge', { memberId: cyd.memberId, intoId: bob.memberId });
  await asOrganiser('removeMember', { memberId: bob.memberId });
  await asOrganiser('delete');
}

async function moderate(server) {
  const { ana, bob, matchId } = await server.pair();
  await bob.must('chat:say', { text: 'Spam' });
  await server.call('PUT', 'operator/announcement', OPERATOR, {
    text: 'Soon',
    restartInSeconds: 60,
  });
  await server.read('operator/overview', OPERATOR);
  await server.call('PUT', `operator/players/${bob.player.id}/mute`, OPERATOR, { minutes: 1 });
  await server.read('operator/overview?search=Bob', OPERATOR);
  await server.call('DELETE', `operator/matches/${matchId}`, OPERATOR);
  await server.call('PUT', `operator/players/${bob.player.id}/ban`, OPERATOR, {});
  await ana.until(() => ana.last('players:changed'));
  const { body } = await server.call('POST', 'me/recovery-code', ana.player);
  const recovered = await server.call('POST', 'players/recover', null, body);
  await server.call('DELETE', 'me', recovered.body);
}

async function relayMatch({ relayUrl }) {
  // The document gives the numbers as numbers, though a judge may send them as strings.
  const post = (path, body) =>
    fetch(relayUrl + path, {
      method: 'POST',
      body: JSON.stringify(body).replace(/"([\d.]+)"/g, '$1'),
    });
  await fetch(`${relayUrl}/game_start?p1=left&p2=right`, { redirect: 'manual' });
  await post('/game_cmd', frame({ current_minion: [knight()] }));
  await post('/game_cmd', {});
  await post('/game_end', end());
  await fetch(`${relayUrl}/`);
}

/** Makes each remaining example call as a role that may, and provokes an error of each request. */
async function callExamples(server, check) {
  const scene = await setScene(server);
  for (const [name, [[role], bodyFor]] of Object.entries(REQUESTS)) {
    await scene.clients.spectator.ask(name, { unknownField: true });
    if (check.unexercised.has(name)) await scene.clients[role].must(name, bodyFor(scene));
  }
  for (const [name, [[role]]] of Object.entries(ROUTES)) {
    if (role !== 'spectator') await callExample(server, scene, name, null);
    if (check.unexercised.has(name))
      await callExample(server, scene, name, role ? scene.clients[role].player : OPERATOR);
  }
}

test('every request, route and event is as the documents describe it', async () => {
  const server = await testServer({ limits: NO_LIMITS, relayPort: 0 });
  const check = new ConformanceCheck(server);
  const scenarios = [
    playRatedSeries,
    playTurns,
    playSolo,
    runTournament,
    runShow,
    runSeason,
    moderate,
    relayMatch,
  ];
  await Promise.all(scenarios.map((scenario) => scenario(server)));
  await callExamples(server, check);
  expect([...check.problems]).toEqual([]);
  expect([...check.unexercised]).toEqual([]);
});

test('the check finds planted faults', async () => {
  const server = await testServer();
  const check = new ConformanceCheck(server);
  const client = await server.connect();
  server.io.emit('surprise');
  server.io.emit('player', { id: 'a', name: 'Ana', token: 'leaked' });
  server.io.emit('spectators', 'a', 'many');
  await client.until(() => client.last('spectators'));
  check.asyncApi.channels['server:time'].messages.reply.payload.required.push('zone');
  await client.must('server:time', {});
  delete check.openApi.components.schemas.ServerInfo.properties.version;
  await server.read('server');
  await server.read('nothing');
  expect([...check.problems]).toEqual([
    'surprise: is not in the document',
    'player: must NOT have additional properties token',
    'spectators: /1 must be integer',
    "server:time: must have required property 'zone'",
    'GET /api/server: must NOT have additional properties version',
    'GET /api/nothing: is not in the document',
  ]);
  expect(check.unexercised).toContain('match:join');
});
