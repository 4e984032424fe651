import { expect, onTestFinished, test, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { openTournament, STRONG, submitPending, WEAK } from './testing/live-tournament.ts';

test('a continuous event pairs again whoever is free, online and not on a break', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob', 'Eva'], { format: 'continuous' });
  const { tournamentId, players } = live;
  const [ana, bob, eva] = players;
  const row = async (name) => (await live.view()).standings.find((each) => each.name === name);
  const statuses = async () => (await live.view()).pairings.map(({ status }) => status);
  eva.close();
  await expect.poll(() => row('Eva')).toMatchObject({ online: false });
  await live.asOrganiser('start');

  for (const isLast of [false, false, true]) {
    await submitPending(ana, STRONG);
    if (isLast) await bob.must('tournament:break', { tournamentId, onBreak: true });
    await submitPending(bob, WEAK);
  }
  await expect.poll(statuses).toEqual(['won', 'won', 'won']);
  expect(await row('Ana')).toMatchObject({ scores: { points: 8 }, streak: 3 });
  expect((await live.view()).pairings.map(({ points }) => Math.max(...points))).toEqual([2, 2, 4]);

  await server.connect(eva.player);
  await expect.poll(statuses).toEqual(['won', 'won', 'won', 'playing']);
  expect((await live.view()).pairings[3].playerIds).toEqual([ana.player.id, eva.player.id]);

  const late = await server.player('Ivo');
  await late.must('tournament:join', { tournamentId });
  const { tournament } = await bob.must('tournament:join', { tournamentId });
  expect(tournament.pairings[4].playerIds).toEqual([late.player.id, bob.player.id]);
});

test('someone whose fallback loadout fights without them is put on a break, unless they were building', async () => {
  const terms = { format: 'continuous', prepareSeconds: 2, breakSeconds: 5 };
  const live = await openTournament(await testServer(), ['Ana', 'Bob'], terms);
  const { tournamentId, organiser, players } = live;
  for (const player of players) await player.must('draft:save', { tournamentId, loadout: WEAK });
  await live.asOrganiser('start');
  await live.asOrganiser('pause');
  await players[0].must('draft:save', { tournamentId, loadout: STRONG });
  await live.asOrganiser('resume');
  await organiser.until(() => organiser.last('tournament').pairings[0]?.winnerId);
  const breaks = async () =>
    (await live.view()).standings.map(({ name, onBreak }) => [name, onBreak]);
  expect(await breaks()).toEqual([
    ['Ana', undefined],
    ['Bob', 'missed'],
  ]);
  await players[1].must('tournament:break', { tournamentId, onBreak: false });
  expect(await breaks()).toEqual([
    ['Ana', undefined],
    ['Bob', undefined],
  ]);
});

test('a laptop that sleeps past the end loses no time, whatever happens first when it wakes', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { format: 'continuous' });
  const { endsAt } = (await live.asOrganiser('start')).tournament;
  vi.spyOn(Date, 'now').mockImplementation(() => Math.round(endsAt + performance.now()));
  onTestFinished(() => void vi.restoreAllMocks());
  // Not by socket, since the client would take the jump for a lost connection.
  await server.services.tournaments.setBreak(live.players[0].player, live.tournamentId, true);
  await expect
    .poll(async () => (await live.view()).endsAt - Date.now())
    .toBeGreaterThan(29 * 60_000);
});
