import { expect, test } from 'vitest';
import { COURSE } from '../../../shared/games/armies/puzzles/course.ts';
import { twoStarCost } from '../../../shared/games/armies/puzzles/puzzle.ts';
import { testServer } from '../../testing/server.ts';
import { attempt, findArmy } from './testing/attempts.ts';

const puzzle = COURSE[8];
const loser = findArmy(puzzle, ({ won }) => !won);

async function setUp(options) {
  const server = await testServer(options);
  return { server, ana: await server.register('Ana') };
}

test('the course is listed in order without its solutions, and each solution earns 3 stars', async () => {
  const { server, ana } = await setUp();
  const listed = await server.read('puzzles');
  expect(listed).toMatchObject(
    COURSE.map(({ id, name, enemy, market, par }) => ({ id, name, enemy, market, par })),
  );
  expect(listed.filter((each) => 'solution' in each)).toEqual([]);
  for (const { id, par } of listed) {
    const { army } = await server.read(`puzzles/${id}/solution`);
    const { body } = await attempt(server, ana, id, army);
    expect(body).toMatchObject({ won: true, cost: par, stars: 3 });
  }
  expect((await server.read(`players/${ana.id}`)).puzzles).toMatchObject({
    solved: COURSE.length,
    total: COURSE.length,
    stars: 3 * COURSE.length,
  });
});

test('progress keeps the first cheapest win, and a repeat of the last army is not counted', async () => {
  const { server, ana } = await setUp();
  const close = findArmy(
    puzzle,
    ({ won, cost }) => won && cost > puzzle.par && cost <= twoStarCost(puzzle.par),
  );
  const dear = findArmy(puzzle, ({ won, cost }) => won && cost > twoStarCost(puzzle.par));
  const renamed = { units: dear.units.map((unit) => ({ ...unit, name: 'Other' })) };
  const stars = [];
  for (const army of [loser, dear, renamed, close, dear, close])
    stars.push((await attempt(server, ana, puzzle.id, army)).body.stars);
  expect(stars).toEqual([0, 1, 1, 2, 1, 2]);
  const progress = await server.read(`me/puzzles/${puzzle.id}`, ana);
  expect(progress).toMatchObject({
    attempts: 5,
    firstStars: [0, 1, 2, 1, 2],
    best: { stars: 2, attempts: 3, army: close },
  });
  expect(await server.read('me/puzzles', ana)).toMatchObject({
    solved: 1,
    stars: 2,
    course: [progress],
  });
});

test('attempts that arrive together are all counted', async () => {
  const { server, ana } = await setUp();
  const armies = [...new Set(puzzle.market)].map((item) => `Ash ${item}`);
  await Promise.all(armies.map((army) => attempt(server, ana, puzzle.id, army)));
  expect((await server.read(`me/puzzles/${puzzle.id}`, ana)).attempts).toBe(armies.length);
});

test('an illegal army gets a typed error that names the cause, and is no attempt', async () => {
  const { server, ana } = await setUp();
  const [{ id, market }] = COURSE;
  const copies = market.filter((item) => item === market[0]).length;
  const errors = [
    [{ units: [] }, 'ERR_UNIT_COUNT', 'not 0'],
    [{ units: [{ name: 'A', items: [] }] }, 'ERR_ITEM_COUNT', 'no item'],
    ['A armour', 'ERR_WRONG_ITEM', "did you mean 'armor'"],
    ['A cannon axe', 'ERR_SLOTS', '4 slots'],
    ['A wand', 'ERR_NOT_FOR_SALE', "1 of 'wand', but this puzzle's market sells 0"],
    [`A ${market[0]}\n`.repeat(copies + 1), 'ERR_NOT_FOR_SALE', `sells ${copies}`],
    [7, 'ERR_BAD_REQUEST', 'an army is'],
    [undefined, 'ERR_BAD_REQUEST', 'army'],
  ];
  for (const [army, code, cause] of errors) {
    expect(await attempt(server, ana, id, army)).toMatchObject({
      status: 400,
      body: { error: { code, message: expect.stringContaining(cause) } },
    });
  }
  expect((await server.read(`me/puzzles/${id}`, ana)).attempts).toBe(0);
  for (const unknown of ['nowhere', 'a%00b', 'daily-', 'daily-2020-02-31', '__proto__'])
    expect((await attempt(server, ana, unknown, loser)).status).toBe(404);
});

test('progress survives a restart, moves with a recovery code, and goes with the player', async () => {
  const { server: first, ana } = await setUp();
  const status = async () => (await first.read('me/recovery-code', ana)).hasSomethingToLose;
  await attempt(first, ana, puzzle.id, loser);
  expect(await status()).toBe(false);
  await attempt(first, ana, puzzle.id, puzzle.solution);
  expect(await status()).toBe(true);
  const { code } = (await first.call('POST', 'me/recovery-code', ana)).body;
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  const moved = (await server.call('POST', 'players/recover', null, { code })).body;
  expect(await server.read('me/puzzles', moved)).toMatchObject({ solved: 1, stars: 3 });
  await server.call('DELETE', 'me', moved);
  expect(await server.services.puzzleAttempts.courseProgress(ana.id)).toEqual([]);
});
