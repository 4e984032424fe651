// Checks the private fields that `trim.ts` changes. Any new Socket.IO, `ws` or Node must pass it.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { testServer } from '../../../testing/server.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('an open WebSocket lets go of its HTTP request', async () => {
  const server = await testServer();
  let request;
  server.io.engine.once('connection', (conn) => (request = new WeakRef(conn.request)));
  const client = await server.connect();
  await expect.poll(() => (collectGarbage(), request.deref() === undefined)).toBe(true);
  await client.must('lobby:watch', {});
});

test('a connection upgrades from polling, answers, and its end is noticed without a ping', async () => {
  const server = await testServer();
  const ana = await server.player('Ana', { transports: ['polling', 'websocket'] });
  const { engine } = ana.socket.io;
  if (engine.transport.name === 'polling')
    await new Promise((done) => engine.once('upgrade', done));
  await ana.must('lobby:watch', {});
  const closed = once(server.io.sockets.sockets.get(ana.socket.id), 'disconnect');
  engine.transport.ws.terminate();
  expect((await closed)[0]).toBe('transport close');
  expect(server.io.engine.clientsCount).toBe(0);
  expect(await server.services.presence.onlineIds()).toEqual([]);
});

test('a request named after a method of every object is only an unknown request', async () => {
  const client = await (await testServer()).connect();
  for (const name of ['__proto__', '__defineGetter__', 'constructor'])
    expect(await client.ask(name, {})).toMatchObject({ error: { code: 'ERR_BAD_REQUEST' } });
  await client.must('lobby:watch', {});
});

test('every listener hears of a close, even after one that removes itself', async () => {
  const server = await testServer();
  const heard = [];
  server.io.engine.once('connection', (conn) => {
    conn.on('close', function first() {
      conn.off('close', first);
      heard.push('first');
    });
    conn.on('close', () => heard.push('second'));
  });
  (await server.connect()).close();
  await expect.poll(() => heard).toEqual(['first', 'second']);
});
