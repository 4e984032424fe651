import { expect, onTestFinished, test, vi } from 'vitest';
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

test('a tournament starts at its set time, once it has two entrants and is not held', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana'], { startsAt: Date.now() + 3600_000 });
  const { organiser, tournamentId } = live;
  const edit = (startsAt) => organiser.ask('tournament:edit', { tournamentId, startsAt });
  expect(await edit(Date.now() - 1)).toEqual(refused('ERR_BAD_REQUEST', 'that time has passed'));
  expect(await edit(Date.now() * 2)).toEqual(refused('ERR_BAD_REQUEST', 'more than a year'));
  const clone = await live.asOrganiser('clone');
  expect((await server.read(`tournaments/${clone.tournamentId}`)).startsAt).toBeNull();

  const { startsAt } = (await edit(Date.now() + 1500)).tournament;
  const other = await openTournament(server, ['Eva', 'Ivo']);
  await other.asOrganiser('edit', { startsAt: Date.now() + 1500 });
  await pendingMatch(other.players[0]);
  expect(await live.view()).toMatchObject({ phase: 'open', startsAt });
  await live.asOrganiser('hold', { held: true });
  await live.asOrganiser('edit', { name: 'Late' });
  expect((await live.asOrganiser('addBots', { count: 1 })).tournament.phase).toBe('open');
  expect((await live.asOrganiser('hold', { held: false })).tournament.phase).toBe('running');
});

test('a start that the server was down for comes a minute after it is back', async () => {
  const first = await testServer();
  const live = await openTournament(first, ['Ana', 'Bob']);
  const startsAt = Date.now() + 3600_000;
  await live.asOrganiser('edit', { startsAt });
  await first.stop();
  vi.useFakeTimers({ toFake: ['Date'], now: startsAt + 1, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const server = await testServer({ dataFolder: first.dataFolder });
  const after = await server.read(`tournaments/${live.tournamentId}`);
  expect(after.phase).toBe('open');
  expect(after.startsAt).toBeGreaterThan(startsAt + 60_000);
});

test('the language is given at creation, and changed in any phase without a log entry', async () => {
  const server = await testServer();
  expect((await (await openTournament(server, [])).view()).language).toBeNull();
  const live = await openTournament(server, ['Ana', 'Bob'], { language: 'sk' });
  const after = async (verb, body) => (await live.asOrganiser(verb, body)).tournament;
  expect(await after('edit', { name: 'Pohár' })).toMatchObject({ language: 'sk' });
  expect(await after('edit', { language: 'ro' })).toMatchObject({ language: 'ro', log: [] });
  await after('start');
  expect(await after('setLanguage', { language: 'ru' })).toMatchObject({ language: 'ru', log: [] });
  await after('end');
  expect(await after('setLanguage', { language: null })).toMatchObject({ language: null });
  await expect(after('setLanguage', { language: 'xx' })).rejects.toThrow();
});

test('a rated event needs the competitive rules, and rates only games between people', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { format: 'round-robin', rated: true });
  const edit = (changes) =>
    live.organiser.ask('tournament:edit', { tournamentId: live.tournamentId, ...changes });
  expect(await edit({ rules: 'classic' })).toEqual(
    refused('ERR_BAD_REQUEST', "rated needs rules: 'budget'"),
  );
  await edit({ rules: 'classic', rated: false });
  expect(await edit({ rated: true })).toEqual(refused('ERR_BAD_REQUEST', 'rated needs'));
  await edit({ rules: 'budget', rated: true });
  await live.asOrganiser('addBots', { count: 1, botLevel: 'easy' });
  live.players.forEach((player, n) => alwaysSubmit(player, [STRONG, WEAK][n]));
  await live.asOrganiser('start');
  const matches = await Promise.all(
    (await live.finished()).pairings.flatMap(({ matchIds }) => matchIds.map(server.match)),
  );
  const rated = matches.filter((match) => match.rated);
  expect([matches.length, rated.length]).toEqual([3, 1]);
  const changes = Object.fromEntries(
    rated[0].seats.map(({ name, rating }) => [name, Math.sign(rating.change)]),
  );
  expect(changes).toEqual({ Ana: 1, Bob: -1 });
});

test.each(['remove', 'seatCode', 'absence'])(
  "an organiser cannot take an entrant's rating by %s",
  async (how) => {
    const server = await testServer();
    const live = await openTournament(server, ['Ana', 'Bob'], { rated: true, tickMs: 5000 });
    const [ana, bob] = live.players;
    const about = { playerId: bob.player.id };
    await live.asOrganiser('edit', { prepareSeconds: how === 'absence' ? 1 : 100 });
    await ana.must('draft:save', { tournamentId: live.tournamentId, loadout: STRONG });
    await live.asOrganiser('start');
    const { id: matchId, rated } = await pendingMatch(ana);
    if (how !== 'absence') await Promise.all([ana, bob].map((each) => submitPending(each, STRONG)));
    if (how === 'remove') await live.asOrganiser('remove', about);
    if (how === 'seatCode') {
      await live.asOrganiser('claim', { code: (await live.asOrganiser('seatCode', about)).code });
      await live.organiser.must('match:leave', { matchId });
    }
    const ended = await ana.phase(matchId, 'finished');
    expect([rated, ended.rated, ended.seats.map(({ rating }) => rating)]).toEqual([
      true,
      false,
      [null, null],
    ]);
  },
);
