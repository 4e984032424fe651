import { expect, test } from 'vitest';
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
