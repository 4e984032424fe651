// Checks the private fields that `direct-write.ts` reads. Any new Socket.IO or `ws` must pass it.
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Sender } from 'ws';
import { createRng, FIXED_SEED } from '../../../../shared/engine/rng.ts';
import { testServer } from '../../../testing/server.ts';
import { DirectWriter, textFrame } from './direct-write.ts';

/** Numbered events for one stock client, with a count of those that engine.io had to queue. */
async function numberedStream(options = {}) {
  const server = await testServer();
  const client = await server.connect(undefined, options);
  const socket = server.io.sockets.sockets.get(client.socket.id);
  const stream = { server, client, socket, sent: [], queued: 0 };
  socket.conn.on('packetCreate', ({ type }) => type === 'message' && stream.queued++);
  const through = (emitter) => (payload) => {
    stream.sent.push(['numbered', stream.sent.length, payload]);
    emitter.emit(...stream.sent.at(-1));
  };
  const received = () => client.events.filter(([name]) => name === 'numbered');
  return Object.assign(stream, {
    broadcast: through(server.io.to(socket.id)),
    emit: through(socket),
    arrived: () => client.until(() => received().length >= stream.sent.length && received()),
  });
}

/** Broadcasts and emits texts that cross each frame-header size, in bursts and singly. */
async function sendMixed(stream, rng) {
  for (let count = rng.int(1, 4); count > 0; count--) {
    const text = rng.pick(['x', 'ž', '👩‍🚀']).repeat(rng.pick([0, 1, 1, 50, 100, 300, 7000]));
    rng.pick([stream.broadcast, stream.broadcast, stream.emit])(text);
  }
  await (rng.int(0, 3) === 0 ? stream.arrived() : nextTurn());
}

const withoutDescriptor = (tcp) => Object.defineProperty(tcp._handle, 'fd', { value: -1 });

test('a frame has the bytes that ws would send', () => {
  const length = fc.oneof(fc.constantFrom(0, 125, 126, 65_535, 65_536), fc.nat(70_000));
  fc.assert(
    fc.property(length, fc.oneof(fc.constant(''), fc.string({ unit: 'binary' })), (count, tail) => {
      const text = 'x'.repeat(count) + tail;
      const theirs = Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: false });
      expect(textFrame(text).equals(Buffer.concat(theirs))).toBe(true);
    }),
  );
});

test('a broadcast to an idle WebSocket bypasses the queue, and calls outgoing listeners', async () => {
  const stream = await numberedStream();
  const heard = [];
  stream.socket.onAnyOutgoing((...event) => heard.push(event));
  await expect.poll(() => stream.socket.conn.transport.writable).toBe(true);
  for (let count = 0; count < 3; count++) stream.broadcast('hello');
  expect(await stream.arrived()).toEqual(stream.sent);
  expect(stream.queued).toBe(0);
  expect(heard).toEqual(stream.sent);
});

test('a reply bypasses the queue only when that is empty', async () => {
  const stream = await numberedStream();
  await expect.poll(() => stream.socket.conn.transport.writable).toBe(true);
  stream.broadcast('hello');
  await stream.client.must('lobby:unwatch', {});
  expect(stream.queued).toBe(0);

  const { ws } = stream.client.socket.io.engine.transport;
  ws.pause();
  while (stream.socket.conn.writeBuffer.length < 2 && stream.sent.length < 1000)
    stream.broadcast('x'.repeat(100_000));
  const { queued } = stream;
  const replied = stream.client.must('lobby:unwatch', {});
  await expect.poll(() => stream.queued).toBe(queued + 1);
  ws.resume();
  await replied;
  expect(stream.client.last('numbered')).toBe(stream.sent.length - 1);
});

test.each(['websocket', 'polling'])('order is kept on %s', async (transport) => {
  const stream = await numberedStream({ transports: [transport] });
  const rng = createRng(FIXED_SEED);
  while (stream.sent.length < 400) await sendMixed(stream, rng);
  expect(await stream.arrived()).toEqual(stream.sent);
  expect(stream.queued < stream.sent.length).toBe(transport === 'websocket');
});

test('order is kept while a connection upgrades', async () => {
  const stream = await numberedStream({ transports: ['polling', 'websocket'], upgrade: false });
  const { conn } = stream.socket;
  const rng = createRng(FIXED_SEED);
  await sendMixed(stream, rng);
  for (const moment of ['upgrading', 'upgrade']) conn.once(moment, () => stream.broadcast(moment));
  stream.client.socket.io.engine._probe('websocket');
  while (!conn.upgraded) await sendMixed(stream, rng);
  const sentAtUpgrade = stream.sent.length;
  while (stream.sent.length < sentAtUpgrade + 100) await sendMixed(stream, rng);
  expect(await stream.arrived()).toEqual(stream.sent);
  expect(stream.sent.map((event) => event[2])).toEqual(
    expect.arrayContaining(['upgrading', 'upgrade']),
  );
  expect(stream.queued).toBeLessThan(stream.sent.length);
});

test('what a stalled client cannot take is queued where it is counted, and arrives in order', async () => {
  const stream = await numberedStream();
  const { ws } = stream.client.socket.io.engine.transport;
  await expect.poll(() => stream.socket.conn.transport.writable).toBe(true);
  ws.pause();
  const text = 'x'.repeat(100_000);
  while (stream.socket.conn.writeBuffer.length < 5 && stream.sent.length < 1000)
    stream.broadcast(text);
  // The frame that did not fit, and the one that engine.io then waits for.
  expect(stream.socket.conn.transport.socket.bufferedAmount).toBeLessThan(2.1 * text.length);
  ws.resume();
  expect(await stream.arrived()).toEqual(stream.sent);
});

test('nothing follows the frame that closes a WebSocket', async () => {
  const stream = await numberedStream();
  const { socket: ws } = stream.socket.conn.transport;
  await expect.poll(() => stream.socket.conn.transport.writable).toBe(true);
  const closed = once(ws, 'close');
  ws.close();
  const writes = vi.spyOn(DirectWriter.prototype, 'write');
  stream.broadcast('too late');
  expect(writes).not.toHaveBeenCalled();
  await closed;
});

test('a write that the system refuses closes that connection, and the others get theirs', async () => {
  const stream = await numberedStream();
  const gone = await stream.server.connect(undefined, { reconnection: false });
  const { conn } = stream.server.io.sockets.sockets.get(gone.socket.id);
  await expect.poll(() => conn.transport.writable).toBe(true);
  const tcp = conn.transport.socket._socket;
  const streamWrites = vi.spyOn(tcp, 'write');
  gone.socket.io.engine.transport.ws._socket.resetAndDestroy();
  // The server's event loop has not yet seen the reset.
  while (streamWrites.mock.calls.length === 0 && stream.sent.length < 1000) {
    stream.sent.push(['numbered', stream.sent.length, 'to all']);
    stream.server.io.emit(...stream.sent.at(-1));
  }
  expect(streamWrites).toHaveBeenCalled();
  expect(await stream.arrived()).toEqual(stream.sent);
  await expect.poll(() => conn.readyState).toBe('closed');
});

test("nothing is written to a destroyed socket's descriptor, which another file may have by then", async () => {
  const stream = await numberedStream();
  await expect.poll(() => stream.socket.conn.transport.writable).toBe(true);
  const tcp = stream.socket.conn.transport.socket._socket;
  const { fd } = tcp._handle;
  const file = join(stream.server.dataFolder, 'bystander');
  stream.broadcast('in time');
  tcp.destroy();
  const opened = [];
  onTestFinished(() => opened.forEach((each) => closeSync(each)));
  while (!opened.includes(fd) && opened.length < 500) opened.push(openSync(file, 'a'));
  stream.broadcast('too late');
  expect(opened).toContain(fd);
  expect(readFileSync(file, 'utf8')).toBe('');
});

test.each([
  ['straight to the descriptor', () => {}, 0],
  ['through the stream where there is no descriptor, as on Windows', withoutDescriptor, 2],
])('frames go %s', async (_, prepare, streamWrites) => {
  const stream = await numberedStream();
  await expect.poll(() => stream.socket.conn.transport.writable).toBe(true);
  const tcp = stream.socket.conn.transport.socket._socket;
  prepare(tcp);
  stream.socket.conn.emit('packetCreate', {});
  const writes = vi.spyOn(tcp, 'write');
  for (const text of ['one', 'two']) stream.broadcast(text);
  expect(writes).toHaveBeenCalledTimes(streamWrites);
  expect(await stream.arrived()).toEqual(stream.sent);
});

/** Broadcasts at these times after the first broadcast, all before any pong can come. */
function broadcastAt(stream, times) {
  const start = performance.now();
  const clock = vi.spyOn(performance, 'now');
  for (const ms of times) {
    clock.mockReturnValue(start + ms);
    stream.broadcast(ms);
  }
  clock.mockRestore();
}

test.each([
  ['when it is nearly due', [0, 2990, 3001, 3002]],
  ['but no second one while it is unanswered', [0, 3001, 6002, 9003]],
])('a ping goes along with a broadcast %s, and engine.io takes its pong', async (_, times) => {
  const stream = await numberedStream();
  const { conn } = stream.socket;
  await expect.poll(() => conn.transport.writable).toBe(true);
  const timerRestarts = vi.spyOn(conn.pingIntervalTimer, 'refresh');
  const writes = vi.spyOn(DirectWriter.prototype, 'write');
  broadcastAt(stream, times);
  const withPing = writes.mock.calls.map(([frames]) => frames.includes(textFrame('2')));
  expect(times.filter((_, index) => withPing[index])).toEqual([3001]);

  // A slow run also sees pings from engine.io's own timer.
  let timerPings = 0;
  conn.on('packetCreate', ({ type }) => type === 'ping' && timerPings++);
  expect(await stream.arrived()).toEqual(stream.sent);
  await expect.poll(() => timerRestarts.mock.calls.length - timerPings).toBe(1);
});
