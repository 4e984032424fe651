import { expect, test } from 'vitest';
import { BEST_CLASSIC } from '../../../shared/games/armies/search/best-armies.ts';
import { AURAS, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { attempt } from './testing/attempts.ts';

const UNBEATEN = BEST_CLASSIC.split(', ')
  .map((items) => `Mage ${items}`)
  .join('\n');

const challenge = (server, player, body) => server.call('POST', 'puzzles/challenges', player, body);

test("an army becomes a puzzle with a lasting link, which goes with its maker's data", async () => {
  const first = await testServer();
  const [ana, bob] = [await first.register('Ana'), await first.register('Bob')];
  const request = { army: OLDO, name: 'The <Old> Guard' };
  const [made, repeated] = await Promise.all([1, 2].map(() => challenge(first, ana, request)));
  expect(made).toMatchObject({
    status: 201,
    body: { kind: 'challenge', enemy: OLDO, name: request.name },
  });
  expect(made.body).not.toHaveProperty('solution');
  expect(repeated.body).toEqual(made.body);
  const bobs = (await challenge(first, bob, request)).body;
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  const { id, par } = made.body;
  expect(await server.read(`puzzles/${id}`)).toEqual(made.body);
  const { army } = await server.read(`puzzles/${id}/solution`);
  expect((await attempt(server, bob, id, army)).body).toMatchObject({ cost: par, stars: 3 });
  expect(await server.read('me/puzzles', bob)).toMatchObject({ stars: 0, dailySolved: 0 });
  expect((await server.call('GET', `puzzles/${id}/standings`)).status).toBe(404);
  await server.call('DELETE', 'me', ana);
  expect((await server.call('GET', `puzzles/${id}`)).status).toBe(404);
  expect(await server.read(`puzzles/${bobs.id}`)).toEqual(bobs);
});

test('a challenge is hidden while its maker is banned', async () => {
  const server = await testServer();
  const ana = await server.register('Ana');
  const { id } = (await challenge(server, ana, { army: NIKO, name: 'Rude words' })).body;
  const ban = `operator/players/${ana.id}/ban`;
  await server.call('PUT', ban, OPERATOR, {});
  expect((await server.call('GET', `puzzles/${id}`)).status).toBe(404);
  await server.call('DELETE', ban, OPERATOR);
  expect(await server.read(`puzzles/${id}`)).toMatchObject({ name: 'Rude words' });
});

test('a challenge is judged by its own item table', async () => {
  const server = await testServer();
  const ana = await server.register('Ana');
  const item = (name, att) => ({ name, att, def: 0, slots: 1, range: 0, radius: 0 });
  const items = [item('sword', 2), item('Ложка', 30), item('bomb', 99)];
  const { body } = await challenge(server, ana, {
    army: 'A sword',
    rules: { items, bans: ['bomb'] },
  });
  expect(body.market).not.toContain('bomb');
  expect(body.items).toContainEqual({ ...items[0], price: 1 });
  expect((await attempt(server, ana, body.id, 'B ложка')).body).toMatchObject({
    cost: 1,
    stars: 3,
  });
  expect((await attempt(server, ana, body.id, 'B sword')).body).toMatchObject({
    won: false,
    stars: 0,
  });
});

test('an illegal or unbeaten army is refused with the reason', async () => {
  const server = await testServer();
  const ana = await server.register('Ana');
  const codeOf = async (body) => (await challenge(server, ana, body)).body.error?.code;
  expect(await codeOf({ army: 'A axe axe' })).toBe('ERR_SLOTS');
  expect(await codeOf({ army: NIKO, rules: 'blitz' })).toBe('ERR_BAD_REQUEST');
  expect(await codeOf({ army: NIKO, name: 'x'.repeat(61) })).toBe('ERR_BAD_REQUEST');
  expect(await codeOf({ army: UNBEATEN })).toBe('ERR_UNBEATEN');
});

test('challenges are limited for each player, and searches for all', async () => {
  const limits = { ...DEFAULT_LIMITS, challengesPerPlayer: 1, puzzleSearches: 1 };
  const server = await testServer({ limits });
  const [ana, bob] = [await server.register('Ana'), await server.register('Bob')];
  const both = await Promise.all(
    [ana, bob].map((each) => challenge(server, each, { army: UNBEATEN })),
  );
  expect(both.map(({ body }) => body.error.code).sort()).toEqual([
    'ERR_UNAVAILABLE',
    'ERR_UNBEATEN',
  ]);
  const statuses = [];
  for (const army of [NIKO, AURAS, NIKO])
    statuses.push((await challenge(server, ana, { army })).status);
  expect(statuses).toEqual([201, 429, 201]);
});
