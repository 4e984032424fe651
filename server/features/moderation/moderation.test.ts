import { expect, test } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { ONE_NODE, OPERATOR, testServer } from '../../testing/server.ts';
import { openTournament, pendingMatch } from '../tournaments/testing/live-tournament.ts';

const orderOn = (server) => (method, route, body) =>
  server.call(method, `operator/${route}`, OPERATOR, body);

test('the overview has the live matches and players, and finds those who are away', async () => {
  const server = await testServer();
  const { matchId } = await server.pair({ private: true });
  await server.register('100%_Žofia');
  const overview = (query = '') => server.read(`operator/overview${query}`, OPERATOR);
  expect(await overview()).toMatchObject({
    counts: { online: 2, matches: 1 },
    players: [{ name: 'Ana', online: true, address: '127.0.0.1' }, { name: 'Bob' }],
    matches: [{ id: matchId, private: true, players: ['Ana', 'Bob'] }],
  });
  expect(await overview('?search=%25_')).toMatchObject({
    players: [{ name: '100%_Žofia', address: null }],
    matches: [],
  });
  expect((await overview(`?search=${encodeURIComponent('žofia')}`)).players).toHaveLength(1);
  expect(await overview('?search=aNA')).toMatchObject({
    players: [{ name: 'Ana' }],
    matches: [{ id: matchId }],
  });
});

test('a message identifies its author, though two players share the name', async () => {
  const server = await testServer();
  const { bob, matchId } = await server.pair({ private: true });
  const otherBob = await server.player('Bob');
  await bob.must('chat:say', { matchId, text: 'Something rude' });
  await bob.must('chat:emote', { matchId, emote: 'gg' });
  await otherBob.must('chat:say', { text: 'Hello' });
  const messages = async (query = '') =>
    (await server.read(`operator/overview${query}`, OPERATOR)).messages;
  expect(await messages()).toMatchObject([
    { text: 'Hello', matchId: null, author: { id: otherBob.player.id } },
    { text: 'Something rude', matchId, author: { id: bob.player.id, address: '127.0.0.1' } },
  ]);
  expect(await messages(`?search=${bob.player.id}`)).toMatchObject([{ text: 'Something rude' }]);
  expect(await messages('?search=nobody')).toEqual([]);
});

test('a banned name is shown to nobody but the operator, until the ban is lifted', async () => {
  const server = await testServer();
  const [rude, bob] = [await server.player('Rudeword'), await server.player('Bob')];
  const matchId = await server.quickMatch(rude, bob);
  await rude.must('match:leave', { matchId });
  const { id } = rude.player;
  const routes = [
    `players/${id}`,
    `players/${id}/matches`,
    `players/${bob.player.id}/matches`,
    `matches/${matchId}`,
    `matches/${matchId}/replay`,
    'leaderboards/armies',
  ];
  const routesWith = async (name) => {
    const answers = await Promise.all(routes.map((route) => server.read(route)));
    return routes.filter((_, index) => JSON.stringify(answers[index]).includes(name));
  };
  const told = (change) =>
    bob.until(() => bob.last('players:changed')?.find((each) => each.change === change));

  await orderOn(server)('PUT', `players/${id}/ban`, {});
  expect(await told('banned')).toEqual({ id, name: 'Banned player', change: 'banned' });
  expect(await routesWith('Rudeword')).toEqual([]);
  expect(await routesWith('Banned player')).toEqual(routes.slice(0, -1));
  expect((await server.read('operator/overview?search=rude', OPERATOR)).players).toMatchObject([
    { name: 'Rudeword', banned: true },
  ]);
  // Asking for a rematch saves the match that was read without the name.
  await bob.ask('match:rematch', { matchId });

  await orderOn(server)('DELETE', `players/${id}/ban`);
  expect((await told('unbanned')).name).toBe('Rudeword');
  expect(await routesWith('Rudeword')).toEqual(routes);
});

test('a banned name leaves the standings and the log of a tournament, and comes back', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Rudeword', 'Bob']);
  await live.asOrganiser('start');
  const ban = `players/${live.players[0].player.id}/ban`;
  const shown = async () => JSON.stringify(await server.read(`tournaments/${live.tournamentId}`));
  await orderOn(server)('PUT', ban, {});
  expect(await shown()).not.toContain('Rudeword');
  await orderOn(server)('DELETE', ban);
  expect(await shown()).toContain('Rudeword');
});

test('a mute deletes the earlier messages and outlasts a restart, and the player plays on', async () => {
  const first = await testServer();
  const { ana, bob, matchId } = await first.pair();
  await ana.must('chat:say', { text: 'Something rude' });
  await orderOn(first)('PUT', `players/${ana.player.id}/mute`, { minutes: 60 });
  expect(await bob.until(() => bob.last('chat:retracted'))).toBe(ana.player.id);
  expect((await bob.must('chat:watch', {})).messages).toEqual([]);
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  const back = await server.connect(ana.player);
  expect(await back.ask('chat:emote', { matchId, emote: 'gg' })).toEqual(
    refused('ERR_FORBIDDEN', 'muted you for 60'),
  );
  await back.must('match:submit', { matchId, loadout: NIKO });
  await orderOn(server)('DELETE', `players/${ana.player.id}/mute`);
  await back.must('chat:say', { text: 'Sorry' });
});

test('a ban ends all that a player is in and keeps them out until it is lifted', async () => {
  const server = await testServer();
  const order = orderOn(server);
  const live = await openTournament(server, ['Cheat', 'Bob']);
  const [cheat, bob] = live.players;
  for (const each of [cheat, bob])
    await each.must('match:leave', { matchId: await server.quickMatch(cheat, bob) });
  await live.asOrganiser('start');
  const { code } = (await server.call('POST', 'me/recovery-code', cheat.player)).body;
  const board = async () =>
    (await server.read('leaderboards/armies')).players.map(({ name }) => name);

  await order('PUT', `players/${cheat.player.id}/ban`, { blockAddress: true });
  expect((await live.finished()).standings[0].name).toBe('Bob');
  await expect(server.connect(cheat.player)).rejects.toThrow('banned');
  const calls = [
    ['GET', 'me', cheat.player],
    ['POST', 'players/recover', null, { code }],
    ['POST', 'players', null, { name: 'New' }],
  ];
  const statuses = () =>
    Promise.all(calls.map(async (call) => (await server.call(...call)).status));
  expect([await statuses(), await board()]).toEqual([[403, 403, 403], ['Bob']]);
  await (await server.connect(bob.player)).must('match:create', { game: 'armies' });

  await order('DELETE', `players/${cheat.player.id}/ban`);
  await server.connect(cheat.player);
  expect([(await server.register('New')).name, await board()]).toEqual(['New', ['Cheat', 'Bob']]);
});

test('an aborted match moves no rating, and in a tournament it is played again', async () => {
  const server = await testServer();
  const order = orderOn(server);
  const live = await openTournament(server, ['Ana', 'Bob']);
  const [ana, bob] = live.players;
  const quick = await server.quickMatch(ana, bob, { bestOf: 3 });
  await order('DELETE', `matches/${quick}`);
  expect(await ana.phase(quick, 'aborted')).toMatchObject({
    abortReason: 'cancelled',
    series: { over: true },
  });
  expect((await server.read('leaderboards/armies')).players).toEqual([]);

  await live.asOrganiser('start');
  const { id } = await pendingMatch(ana);
  await order('DELETE', `matches/${id}`);
  await ana.phase(id, 'aborted');
  expect((await pendingMatch(ana)).series.number).toBe(1);
  const done = await server.pair({}, [NIKO, OLDO]);
  await done.ana.phase(done.matchId, 'finished');
  expect((await order('DELETE', `matches/${done.matchId}`)).status).toBe(409);
});

test('an announcement reaches those who are there and those who come', async () => {
  const server = await testServer();
  const early = await server.connect();
  await orderOn(server)('PUT', 'announcement', { text: 'Back soon', restartInSeconds: 60 });
  const late = await server.connect();
  for (const client of [early, late]) {
    const { text, restartAt, now } = await client.until(() => client.last('announcement'));
    expect([text, restartAt > now]).toEqual(['Back soon', true]);
  }
  await orderOn(server)('DELETE', 'announcement');
  await early.until(() => early.last('announcement') === null);
});

test('metrics are behind the key, which wrong guesses cannot lock out', async () => {
  const server = await testServer(ONE_NODE);
  const { ana, matchId } = await server.pair({}, [NIKO, OLDO]);
  await ana.phase(matchId, 'finished');
  await ana.must('match:create', { game: 'armies' });
  const scrape = (token) =>
    fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
  const text = await (await scrape(OPERATOR.token)).text();
  for (const line of ['connections 2', 'matches 1', 'battles 0', 'tick_lateness_seconds_count 8']) {
    expect(text).toContain(`\nmuster_${line}\n`);
  }
  expect(text).toMatch(/^muster_commit_seconds_count [1-9][^]*^process_resident_memory_bytes/m);
  const statuses = [];
  for (let count = 0; count < 11; count++) statuses.push((await scrape(ana.player.token)).status);
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  expect((await scrape(OPERATOR.token)).status).toBe(200);
});
