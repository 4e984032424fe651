import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';

const ROCK = army('A rock');

const standingOf = async (server, { player }, game = 'armies') =>
  (await server.read(`players/${player.id}`)).games.find((each) => each.game === game);

async function paired(terms) {
  const server = await testServer();
  const [stayer, leaver] = [await server.player('Stayer'), await server.player('Leaver')];
  return { server, stayer, leaver, matchId: await server.quickMatch(stayer, leaver, terms) };
}

async function fight({ stayer, leaver, matchId }) {
  for (const each of [stayer, leaver]) await each.must('match:submit', { matchId, loadout: ROCK });
  await stayer.tick(matchId, 1);
}

const WAYS_OUT = {
  leaving: ({ leaver, matchId }) => leaver.must('match:leave', { matchId }),
  'not turning up': async ({ server, stayer, matchId }) => {
    await stayer.must('match:submit', { matchId, loadout: ROCK });
    await server.services.matches.apply(matchId, { type: 'extend', byMs: -180_000 });
  },
  'being banned': ({ server, leaver }) =>
    server.call('PUT', `operator/players/${leaver.player.id}/ban`, OPERATOR, {}),
};

test.each(Object.entries(WAYS_OUT))('%s costs the leaver and earns nothing', async (_, walkOut) => {
  const scene = await paired();
  const { server, stayer, leaver, matchId } = scene;
  await walkOut(scene);
  const { seats } = await stayer.phase(matchId, 'finished');
  expect(seats.map(({ rating }) => rating.change)).toEqual([0, -162]);
  expect(await standingOf(server, stayer)).toMatchObject({ standing: null, chart: [] });
  expect((await standingOf(server, leaver)).standing).toMatchObject({ rating: 1338, losses: 1 });
});

test('an opponent who deletes their data before the battle earns nothing', async () => {
  const { server, stayer, leaver, matchId } = await paired();
  await server.call('DELETE', 'me', leaver.player);
  expect((await stayer.phase(matchId, 'finished')).outcome.winner).toBe(0);
  expect((await server.read('leaderboards/armies')).players).toEqual([]);
});

test.each([
  ['armies', ROCK],
  ['bricks', { kit: 'reach' }],
])('resigning %s as soon as both loadouts are shown is a loss and a win', async (game, loadout) => {
  const { server, stayer, leaver, matchId } = await paired({ game });
  for (const each of [stayer, leaver]) await each.must('match:submit', { matchId, loadout });
  await leaver.must('match:leave', { matchId });
  expect((await stayer.phase(matchId, 'finished')).outcome.reason).toBe('resign');
  expect((await server.read(`leaderboards/${game}`)).players).toMatchObject([
    { name: 'Stayer', rating: 1662, deviation: 290, wins: 1 },
    { name: 'Leaver', rating: 1338, deviation: 290, losses: 1 },
  ]);
  const { chart } = await standingOf(server, stayer, game);
  expect(chart.map(({ rating }) => rating)).toEqual([1500, 1662]);
});

test('a resigned battle is a win, and leaving between games adds nothing to it', async () => {
  const scene = await paired({ bestOf: 3 });
  const { server, stayer, leaver, matchId } = scene;
  await fight(scene);
  await leaver.must('match:leave', { matchId });
  const { nextId } = (await stayer.phase(matchId, 'finished')).series;
  await leaver.must('match:leave', { matchId: nextId });
  const [won, lost] = (await server.read('leaderboards/armies')).players;
  expect(won).toMatchObject({ name: 'Stayer', rating: 1662, deviation: 290, wins: 1 });
  expect(lost).toMatchObject({ name: 'Leaver', deviation: 290, losses: 2 });
  expect(lost.rating).toBeLessThan(1338);
});

test("forfeits leave both sides' ratings provisional", async () => {
  const server = await testServer();
  const farmer = await server.player('Farmer');
  for (let count = 0; count < 20; count++) {
    const other = await server.player(`New ${count}`);
    await other.must('match:leave', { matchId: await server.quickMatch(farmer, other) });
  }
  expect((await standingOf(server, farmer)).standing).toBeNull();
  expect((await server.read('leaderboards/armies')).players).toMatchObject(
    Array(20).fill({ rating: 1338, deviation: 350, wins: 0, losses: 1 }),
  );
});
