import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { socketRequests } from '../../../shared/protocol/socket-requests.ts';
import { refused } from '../../../shared/testing/results.ts';
import { NO_LIMITS } from '../../lib/limits.ts';
import { testServer, timeless } from '../../testing/server.ts';

const REQUESTS = Object.keys(socketRequests);

test('malformed requests get a typed error and change nothing, and a match still finishes', async () => {
  const server = await testServer({ limits: NO_LIMITS });
  const { ana, bob, matchId } = await server.pair({}, [NIKO]);
  const before = timeless(await server.match(matchId));
  const malformed = [
    [],
    [null],
    [7],
    ['text'],
    [[matchId]],
    [Buffer.from('bytes')],
    [{ matchId: { toString: 1 } }],
    [{ matchId, surplus: true }],
    [{ matchId }, 'a second argument'],
  ];
  for (const client of [ana, await server.connect()]) {
    for (const name of [...REQUESTS, 'nonsense', 'constructor', '__proto__', 'error', 42]) {
      for (const args of malformed) {
        client.socket.emit(name, ...args);
        expect(await client.ask(name, ...args)).toEqual(refused('ERR_BAD_REQUEST'));
      }
    }
  }
  expect(timeless(await server.match(matchId))).toEqual(before);
  expect((await server.services.matchIndex.active()).length).toBe(1);
  await bob.must('match:submit', { matchId, loadout: OLDO });
  expect((await ana.phase(matchId, 'finished')).outcome.winner).toBe(0);
});

test('any JSON in any field gets an answer, and never an internal error', async () => {
  const server = await testServer({ limits: NO_LIMITS });
  const { ana, matchId } = await server.pair();
  const cup = { name: 'Cup', format: 'swiss' };
  const { tournamentId } = await ana.must('tournament:create', { game: 'armies', ...cup });
  await ana.must('tournament:join', { tournamentId });
  const valid = {
    ...{ game: 'armies', matchId, loadout: NIKO, seq: 1, input: 1, text: 'Hi', emote: 'gg' },
    ...{ ...cup, tournamentId, playerId: ana.player.id, code: 'x', seeding: 'manual', count: 1 },
    ...{ seconds: 1, pairingId: 'main-1-1', winnerId: null, address: null },
  };
  const fields = REQUESTS.flatMap((name) =>
    Object.keys(socketRequests[name].body.shape).map((field) => [name, field]),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...fields), fc.jsonValue(), async ([name, field], value) => {
      const body = Object.fromEntries(
        Object.keys(socketRequests[name].body.shape).map((key) => [key, valid[key]]),
      );
      const reply = await ana.ask(name, { ...body, [field]: value });
      expect(reply.ok ? 'ERR_NONE' : reply.error.code).toMatch(/^ERR_(?!UNAVAILABLE)/);
    }),
    { numRuns: 1500 },
  );
});

test.each([
  ['match:create', { game: 'chess' }, 'ERR_BAD_REQUEST', "no game 'chess'"],
  ['match:create', { game: 'armies', rules: 'modern' }, 'ERR_BAD_REQUEST', "no rules 'modern'"],
  ['match:create', { game: 'armies', privat: true }, 'ERR_BAD_REQUEST', "unknown field 'privat'"],
  ['match:create', { game: 'armies', tickMs: 9 }, 'ERR_BAD_REQUEST', 'tickMs'],
  ['match:create', { game: 'armies', prepareSeconds: 3601 }, 'ERR_BAD_REQUEST', 'prepareSeconds'],
  ['match:create', { game: 'armies', opponent: 'none' }, 'ERR_BAD_REQUEST', 'no solo play'],
  ['match:create', { game: 'armies', botLevel: 'hard' }, 'ERR_BAD_REQUEST', 'needs opponent'],
  ['match:join', { matchId: 'nothing' }, 'ERR_NOT_FOUND', 'nothing'],
  ['match:watch', { matchId: 'no\0thing' }, 'ERR_NOT_FOUND', 'no\\u0000thing'],
  ['match:submit', { matchId: 'nothing' }, 'ERR_BAD_REQUEST', 'loadout'],
])('%s %j names its cause', async (name, body, code, words) => {
  const server = await testServer();
  expect(await (await server.player('Ana')).ask(name, body)).toEqual(refused(code, words));
});

test('Armies rejects live input', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair();
  expect(await ana.ask('match:input', { matchId, seq: 1, input: {} })).toEqual(
    refused('ERR_BAD_REQUEST', 'no input'),
  );
});

test('a valid request needs no acknowledgement', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair();
  ana.socket.emit('match:submit', { matchId, loadout: NIKO });
  expect(await ana.until(() => ana.last('seat')?.loadout)).toEqual(NIKO);
});

test('a request that is too long, too deep or binary is rejected before validation', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair();
  const deep = Array(2000)
    .fill(0)
    .reduce((inner) => [inner], []);
  for (const [loadout, words] of [
    [{ units: Array(30_000).fill({}) }, '2000 values'],
    [{ units: [{ name: 'A', items: Array(45_000).fill(0) }] }, '2000 values'],
    [deep, '16 deep'],
    ['A axe\n'.repeat(10_000), '32000 characters'],
  ]) {
    expect(await ana.ask('match:submit', { matchId, loadout })).toEqual(
      refused('ERR_TOO_LARGE', words),
    );
  }
  expect(await ana.ask('match:create', { game: 'armies', rules: Buffer.alloc(90_000) })).toEqual(
    refused('ERR_BAD_REQUEST', 'binary'),
  );
});
