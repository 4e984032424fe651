import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import { testServer } from '../../testing/server.ts';
import { DEFAULT_LIMITS } from '../../lib/limits.ts';

const statusAndCode = async (response) => [response.status, (await response.json()).error.code];

test('a name in any script makes a player, whose token is stored only as a hash', async () => {
  const server = await testServer();
  for (const name of ['李', "<b>'; DROP TABLE players", '😀'.repeat(31)]) {
    const response = await server.post('/api/players', JSON.stringify({ name: ` ${name} ` }));
    const player = await response.json();
    expect([response.status, player]).toEqual([
      201,
      { id: expect.any(String), name, token: expect.any(String) },
    ]);
    expect(await server.services.players.identify(player.token)).toEqual({ id: player.id, name });
    for (const file of readdirSync(server.dataFolder)) {
      expect(readFileSync(join(server.dataFolder, file)).includes(player.token)).toBe(false);
    }
  }
});

test('a bad name or body gets a typed error', async () => {
  const server = await testServer();
  const names = [
    '',
    '  ',
    '\u200b',
    '\u3164',
    'x'.repeat(32),
    'a\0b',
    'a\nb',
    '\u202eanA',
    '\ud800',
    7,
    null,
  ];
  for (const body of [
    ...names.map((name) => JSON.stringify({ name })),
    '{',
    '[]',
    '',
    '{"name":"A","x":1}',
  ]) {
    expect(await statusAndCode(await server.post('/api/players', body))).toEqual([
      400,
      'ERR_BAD_REQUEST',
    ]);
  }
  const huge = JSON.stringify({ name: 'x'.repeat(20_000) });
  expect(await statusAndCode(await server.post('/api/players', huge))).toEqual([
    413,
    'ERR_TOO_LARGE',
  ]);
  const untyped = await fetch(`${server.url}/api/players`, { method: 'POST', body: 'name=Ana' });
  expect((await untyped.json()).error.message).toContain('Content-Type');
});

test('an unknown route, or a replay that is not ready, gets a typed error', async () => {
  const server = await testServer();
  const { matchId } = await server.pair();
  for (const [path, ...expected] of [
    ['/api/nothing', 404, 'ERR_NOT_FOUND'],
    ['/assets/nothing.js', 404, 'ERR_NOT_FOUND'],
    ['/assets/..%2Findex.html', 404, 'ERR_NOT_FOUND'],
    ['/assets/%E0.js', 400, 'ERR_BAD_REQUEST'],
    ['/api/matches/nothing', 404, 'ERR_NOT_FOUND'],
    ['/api/matches/%E0', 400, 'ERR_BAD_REQUEST'],
    [`/api/matches/${matchId}/replay`, 409, 'ERR_WRONG_PHASE'],
    [`/api/matches/${matchId}/transcript`, 409, 'ERR_WRONG_PHASE'],
  ]) {
    expect(await statusAndCode(await server.get(path))).toEqual(expected);
  }
});

test('the games come with what a bot needs', async () => {
  const knight = (damage) => expect.objectContaining({ code: '1', cost: 5, damage });
  const server = await testServer();
  expect((await server.read('games')).slice(0, 2)).toMatchObject([
    {
      id: 'armies',
      name: 'Armies',
      rules: [
        { name: 'classic', values: { items: ITEMS } },
        { name: 'budget', values: { items: ITEMS, budget: 24 } },
      ],
      limits: { units: 5, slots: 2 },
    },
    {
      id: 'towers',
      rules: [
        { name: 'standard', values: { cards: expect.arrayContaining([knight(200)]) } },
        { name: 'classic', values: { cards: expect.arrayContaining([knight(5)]) } },
        { name: 'fair', values: { edition: 'fair' } },
      ],
      limits: { deck: 8, hand: 4 },
    },
  ]);
});

test('the public URL is offered for links, whatever the host header says', async () => {
  const server = await testServer({ publicUrl: 'https://example.org/muster' });
  const response = await new Promise((resolve) =>
    get(`${server.url}/api/server`, { headers: { host: 'other.test' } }, resolve),
  );
  expect((await json(response)).shareUrl).toBe('https://example.org/muster');
});

test('requests that reach no handler still need the operator key, and are rate-limited', async () => {
  const server = await testServer({ limits: { ...DEFAULT_LIMITS, httpPerAddress: 2 } });
  const statusOf = async (method, path) => (await fetch(server.url + path, { method })).status;
  expect(await statusOf('OPTIONS', '/api/operator/overview')).toBe(401);
  expect(await statusOf('DELETE', '/api/operator/matches/%E0')).toBe(401);
  expect(await statusOf('OPTIONS', '/api/games')).toBe(200);
  expect(await statusOf('GET', '/api/nothing')).toBe(404);
  expect(await statusOf('OPTIONS', '/api/games')).toBe(429);
});
