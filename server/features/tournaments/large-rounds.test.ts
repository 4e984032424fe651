import { expect, test, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { openTournament } from './testing/live-tournament.ts';

test('a round that the database interrupts gets each of its matches exactly once', async () => {
  const server = await testServer();
  const live = await openTournament(server, [], { format: 'swiss', tickMs: 5000, together: true });
  await live.asOrganiser('addBots', { count: 50, botLevel: 'easy' });
  const { matchIndex } = server.services;
  const add = matchIndex.add.bind(matchIndex);
  vi.spyOn(matchIndex, 'add')
    .mockImplementationOnce(add)
    .mockRejectedValueOnce(new Error('the disk is full'));

  const { tournament } = await live.asOrganiser('start');
  expect(tournament.pairings.flatMap(({ matchIds }) => matchIds).length).toBeLessThan(25);
  expect(server.logged.splice(0)).toEqual(['could not start all of a round: the disk is full']);

  const games = async () => (await live.view()).pairings.map(({ matchIds }) => matchIds);
  await expect
    .poll(async () => (await games()).map(({ length }) => length))
    .toEqual(Array(25).fill(1));
  const open = (await matchIndex.active()).map(({ id }) => id);
  expect(open.toSorted()).toEqual((await games()).flat().toSorted());
});
