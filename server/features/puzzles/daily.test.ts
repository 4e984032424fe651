import { expect, onTestFinished, test, vi } from 'vitest';
import { dailyPuzzle } from '../../../shared/games/armies/puzzles/daily.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { attempt, findArmy, setClock } from './testing/attempts.ts';

const solveOn = async (server, player, date) => {
  setClock(`${date}T20:00`);
  return attempt(server, player, 'daily', dailyPuzzle(date).solution);
};

test("today's puzzle follows the server's own date, and its solution shows the next day", async () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => vi.unstubAllEnvs());
  // The clocks go forward on this day, and in UTC it is already the next.
  setClock('2027-03-14T23:30');
  const server = await testServer();
  const { solution, ...puzzle } = dailyPuzzle('2027-03-14');
  const [daily, again] = await Promise.all([1, 2].map(() => server.read('puzzles/daily')));
  expect(daily).toEqual({
    ...puzzle,
    kind: 'daily',
    previousId: 'daily-2027-03-13',
    date: '2027-03-14',
    endsAt: Date.parse('2027-03-15T04:00Z'),
    now: expect.any(Number),
  });
  expect(again).toMatchObject(puzzle);
  for (const id of ['daily', puzzle.id])
    expect((await server.read(`puzzles/${id}/solution`)).error.code).toBe('ERR_WRONG_PHASE');
  for (const route of ['', '/solution', '/standings'])
    expect((await server.call('GET', `puzzles/daily-2027-03-15${route}`)).status).toBe(404);

  setClock('2027-03-15T00:00');
  expect(await server.read(`puzzles/${puzzle.id}/solution`)).toEqual({ army: solution });
  expect((await server.read('puzzles/daily')).id).toBe('daily-2027-03-15');
  setClock('2028-01-01T12:00');
  expect(await server.read(`puzzles/${puzzle.id}`)).toMatchObject(puzzle);
  expect((await server.read('puzzles/daily-2027-12-31')).date).toBe('2027-12-31');
});

test('the table is by cost and then attempts, and is final when the day ends', async () => {
  setClock('2027-01-05T20:00');
  const server = await testServer();
  const puzzle = dailyPuzzle('2027-01-05');
  const { id, par, solution } = puzzle;
  const loser = findArmy(puzzle, ({ won }) => !won);
  const dear = findArmy(puzzle, ({ won, cost }) => won && cost > par);
  const players = {};
  const plays = {
    Dear: [dear],
    Slow: [loser, dear, solution],
    Quick: [solution, loser, dear],
    Level: [solution],
    Lost: [loser],
    Banned: [solution],
    Gone: [solution],
  };
  for (const [name, armies] of Object.entries(plays)) {
    players[name] = await server.register(name);
    for (const army of armies) await attempt(server, players[name], id, army);
  }
  await server.call('PUT', `operator/players/${players.Banned.id}/ban`, OPERATOR, {});
  await server.call('DELETE', 'me', players.Gone);
  await server.call('PATCH', 'me', players.Slow, { name: 'Renamed' });
  const table = await server.read(`puzzles/${id}/standings`, players.Lost);
  expect(table).toMatchObject({ count: 4, own: null });
  expect(table.standings.map(({ rank, attempts }) => [rank, attempts])).toEqual([
    [1, 1],
    [1, 1],
    [3, 3],
    [4, 1],
  ]);
  expect(table.standings.slice(2)).toMatchObject([
    { name: 'Renamed', cost: par, stars: 3 },
    { name: 'Dear' },
  ]);

  setClock('2027-01-06T00:01');
  const late = await attempt(server, players.Lost, id, solution);
  expect(late.body).toEqual({ won: true, cost: par, stars: 3, progress: null });
  expect(await server.read(`puzzles/${id}/standings`, players.Lost)).toEqual(table);
  expect((await server.read('puzzles/daily/standings')).count).toBe(0);
});

test('a player below the first 50 still gets their own row', async () => {
  setClock('2027-01-05T20:00');
  const server = await testServer();
  const puzzle = dailyPuzzle('2027-01-05');
  const players = await Promise.all(Array.from({ length: 53 }, (_, n) => server.register(`P${n}`)));
  await attempt(
    server,
    players[0],
    'daily',
    findArmy(puzzle, ({ won }) => !won),
  );
  await Promise.all(players.map((player) => attempt(server, player, 'daily', puzzle.solution)));
  const { standings, count, own } = await server.read('puzzles/daily/standings', players[0]);
  expect([standings.length, count]).toEqual([50, 53]);
  expect(own).toMatchObject({ name: 'P0', rank: 53, attempts: 2 });
});

test('a streak counts days in a row, and lasts until a whole day is missed', async () => {
  const server = await testServer();
  const ana = await server.register('Ana');
  const summary = async () => (await server.read(`players/${ana.id}`)).puzzles;
  for (const date of ['2027-12-30', '2027-12-31', '2028-01-01']) await solveOn(server, ana, date);
  expect(await summary()).toMatchObject({ streak: 3, longestStreak: 3, dailySolved: 3, stars: 0 });
  setClock('2028-01-02T23:59');
  expect((await summary()).streak).toBe(3);
  setClock('2028-01-03T00:00');
  await attempt(server, ana, 'daily-2028-01-02', dailyPuzzle('2028-01-02').solution);
  expect((await summary()).streak).toBe(0);
  await solveOn(server, ana, '2028-01-03');
  expect(await summary()).toMatchObject({ streak: 1, longestStreak: 3, dailySolved: 4 });
});
