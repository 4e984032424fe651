import { expect, test } from 'vitest';
import { testServer } from '../testing/server.ts';

test('an error has a key and values beside its English, over a socket and over HTTP', async () => {
  const server = await testServer();
  const error = {
    code: 'ERR_NOT_FOUND',
    message: "there is no tournament 'nope'",
    key: 'tournament.notFound',
    values: { id: "'nope'" },
  };
  const ana = await server.player('Ana');
  expect((await ana.ask('tournament:watch', { tournamentId: 'nope' })).error).toEqual(error);
  expect((await server.call('GET', 'tournaments/nope')).body.error).toEqual(error);
});

test('a refused name has its cause as a value', async () => {
  const server = await testServer();
  const { body } = await server.call('POST', 'players', null, { name: 'x'.repeat(99) });
  expect(body.error.values.cause).toMatchObject({
    key: 'typed.tooLong',
    values: { max: expect.any(Number) },
  });
});

test('a refused connection has a key', async () => {
  const server = await testServer();
  await expect(server.connect({ token: 'nope' })).rejects.toMatchObject({
    data: { key: 'players.unknownToken' },
  });
});
