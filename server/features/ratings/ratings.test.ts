import { expect, test } from 'vitest';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { testServer } from '../../testing/server.ts';

const SWORDS = army('A sword', 'B sword');
const ROCK = army('C rock');

async function twoPlayers() {
  const server = await testServer();
  return { server, ana: await server.player('Ana'), bob: await server.player('Bob') };
}

const table = async (server) =>
  (await server.read('leaderboards/armies')).players.map(
    ({ rank, name, rating, wins, losses }) => `${rank} ${name} ${rating} ${wins}:${losses}`,
  );

test('a quick match counts once, through a rematch and a restart', async () => {
  const { server, ana, bob } = await twoPlayers();
  const matchId = await server.quickMatch(ana, bob);
  await ana.must('match:submit', { matchId, loadout: SWORDS });
  await bob.must('match:submit', { matchId, loadout: ROCK });
  await bob.tick(matchId, 1);
  await Promise.all([bob.ask('match:leave', { matchId }), bob.ask('match:leave', { matchId })]);
  const { seats } = await ana.phase(matchId, 'finished');
  expect(seats.map(({ rating }) => rating)).toEqual([
    { value: 1500, provisional: true, change: 162 },
    { value: 1500, provisional: true, change: -162 },
  ]);
  const rematch = await ana.must('match:rematch', { matchId });
  expect((await server.match(rematch.matchId)).rated).toBe(false);
  await server.stop();

  const again = await testServer({ dataFolder: server.dataFolder });
  expect(await table(again)).toEqual(['1 Ana 1662 1:0', '2 Bob 1338 0:1']);
  expect((await again.match(matchId)).seats[1].rating.change).toBe(-162);
});

test('leaving a quick match before its battle is a rated forfeit, and frees no seat', async () => {
  const { server, ana, bob } = await twoPlayers();
  const matchId = await server.quickMatch(ana, bob, { bestOf: 3 });
  await ana.must('match:leave', { matchId });
  expect(await bob.phase(matchId, 'finished')).toMatchObject({
    outcome: { winner: 1, reason: 'forfeit' },
    series: { over: true, winner: 1, nextId: null },
  });
  expect(await table(server)).toEqual(['1 Ana 1338 0:1']);
});

test('friendly matches, bots and other presets move no rating', async () => {
  const { server, ana, bob } = await twoPlayers();
  await ana.must('match:leave', {
    matchId: await server.quickMatch(ana, bob, { rules: 'classic' }),
  });
  const friendly = await server.pair({ rules: 'budget' }, [SWORDS, ROCK]);
  await friendly.ana.phase(friendly.matchId, 'finished');
  const terms = { game: 'armies', rules: 'budget', opponent: 'bot', tickMs: 10 };
  const { matchId } = await ana.must('match:create', terms);
  await ana.must('match:submit', { matchId, loadout: ROCK });
  await ana.phase(matchId, 'finished');
  expect(await table(server)).toEqual([]);
});

test('two results of one player in one commit both count, one after the other', async () => {
  const { server, ana, bob } = await twoPlayers();
  const eva = await server.player('Eva');
  const first = await server.quickMatch(ana, bob);
  await ana.must('match:submit', { matchId: first, loadout: SWORDS });
  const second = await server.quickMatch(ana, eva);
  await ana.must('match:submit', { matchId: second, loadout: SWORDS });
  await bob.must('match:submit', { matchId: first, loadout: ROCK });
  await eva.must('match:submit', { matchId: second, loadout: ROCK });
  await Promise.all([ana.tick(first, 1), ana.tick(second, 1)]);
  await Promise.all([
    bob.must('match:leave', { matchId: first }),
    eva.must('match:leave', { matchId: second }),
  ]);
  const ratings = await Promise.all(
    [first, second].map(async (id) => (await server.match(id)).seats[0].rating),
  );
  expect(ratings.map(({ value }) => value).sort()).toEqual([1500, 1662]);
  expect((await table(server))[0]).toBe(
    `1 Ana ${1500 + ratings[0].change + ratings[1].change} 2:0`,
  );
});

test('a profile has a chart, favourites from battles alone, and a history in pages', async () => {
  const { server, ana, bob } = await twoPlayers();
  const play = async (terms, loadout = SWORDS) => {
    const { matchId } = await ana.must('match:create', {
      game: 'armies',
      opponent: 'bot',
      tickMs: 10,
      ...terms,
    });
    await ana.must('match:submit', { matchId, loadout });
    await ana.tick(matchId, 1);
    await ana.ask('match:leave', { matchId });
    return matchId;
  };
  const played = await Promise.all(Array.from({ length: 22 }, () => play()));
  const secret = await play({ private: true }, army('S wand'));
  const rated = await server.quickMatch(ana, bob);
  await ana.must('match:submit', { matchId: rated, loadout: ROCK });
  await ana.must('match:leave', { matchId: rated });

  const route = `players/${ana.player.id}`;
  const { games, ...player } = await server.read(route);
  expect(player).toEqual({
    puzzles: { solved: 0, total: 36, stars: 0, dailySolved: 0, streak: 0, longestStreak: 0 },
    id: ana.player.id,
    name: 'Ana',
    createdAt: expect.any(Number),
    banned: false,
  });
  expect(games[0].chart.map(({ rating }) => rating)).toEqual([1500, 1338]);
  expect(games[0].favourites).toEqual([{ name: 'sword', count: 44 }]);

  const first = await server.read(`${route}/matches`, bob.player);
  const second = await server.read(`${route}/matches?before=${first.next}`);
  expect([first.matches.length, second.next]).toEqual([20, null]);
  expect([...first.matches, ...second.matches].map(({ id }) => id).sort()).toEqual(
    [...played, rated].sort(),
  );
  expect(first.matches[0]).toMatchObject({ id: rated, seat: 0, rated: true });
  expect(JSON.stringify(first)).not.toMatch(/rock|sword/);
  expect((await server.read(`${route}/matches`, ana.player)).matches[1].id).toBe(secret);

  for (const [bad, status] of [
    [`${route}/matches?before=x`, 400],
    ['players/nobody', 404],
    ['leaderboards/chess', 404],
  ]) {
    expect((await server.call('GET', bad)).status).toBe(status);
  }
});
