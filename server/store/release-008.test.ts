import { describe, expect, test } from 'vitest';
import { folderWith, released } from '../testing/released.ts';
import { testServer } from '../testing/server.ts';
import { alwaysSubmit, STRONG, WEAK } from '../features/tournaments/testing/live-tournament.ts';

// A database written by the first release, with that release's API responses for it.
const answers = JSON.parse(released('008.json'));
const open = () => testServer({ dataFolder: folderWith(released('008.sql')) });

describe('a database at migration 008', () => {
  test('keeps the standings of its finished tournaments', async () => {
    const server = await open();
    for (const { id, standings } of Object.values(answers.tournaments))
      expect((await server.read(`tournaments/${id}`)).standings).toMatchObject(standings);
  });

  test('keeps its results, ratings, names and saved loadouts', async () => {
    const server = await open();
    for (const match of Object.values(answers.matches))
      expect(await server.match(match.id)).toMatchObject(match);
    for (const [game, players] of Object.entries(answers.leaderboards))
      expect((await server.read(`leaderboards/${game}`)).players).toMatchObject(players);
    for (const { id, name } of answers.lookalikes)
      expect((await server.read(`players/${id}`)).name).toBe(name);
    expect(await server.read('me/loadouts', answers.ana)).toMatchObject([
      { game: 'towers', rules: 'standard', name: 'Mine' },
    ]);
  });

  test('goes on with a rated battle under the rules that it began with', async () => {
    const server = await open();
    const bob = await server.connect(answers.bob);
    const matchId = answers.runningTowers;
    expect(await bob.phase(matchId, 'running')).toMatchObject({ rules: { name: 'standard' } });
    await bob.must('match:leave', { matchId });
    const { seats } = await bob.phase(matchId, 'finished');
    expect(seats.find(({ name }) => name === 'Bob').rating.change).toBeLessThan(0);
  });

  test('goes on with a paused tournament', async () => {
    const server = await open();
    const { tournamentId, organiser, players } = answers.paused;
    const host = await server.connect(organiser);
    await host.must('tournament:resume', { tournamentId });
    alwaysSubmit(await server.connect(players[0]), STRONG);
    alwaysSubmit(await server.connect(players[1]), WEAK);
    await host.until(() => host.last('tournament').phase === 'finished');
    expect(host.last('tournament')).toMatchObject({
      standings: [{ name: 'Pia' }, { name: 'Quin' }],
      pairings: [{ wins: [2, 0] }],
    });
  });
});
