import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { Catalogue } from '../../../../shared/engine/catalogue.ts';
import { auction } from '../../../../shared/testing/auction.ts';
import { MAX_BACKLOG_BYTES } from '../../../lib/limits.ts';
import { testServer } from '../../../testing/server.ts';

const VIEW = 'x'.repeat(100_000);
/** Its snapshots fill the system's buffers in a moment, as hours of real ones would. */
const hugeSnapshots = {
  ...auction,
  hasSecrets: false,
  maxTicks: 5000,
  presets: { short: { ticks: 5000 } },
  view: () => ({ text: VIEW }),
};

/** A raw WebSocket, since a Socket.IO client would disconnect once it read no pings. */
async function stalledSpectator(server, matchId) {
  const ws = new WebSocket(
    `${server.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`,
  );
  onTestFinished(() => ws.terminate());
  ws.on('error', () => {});
  const exchange = async (packet) => {
    ws.send(packet);
    return String((await once(ws, 'message'))[0]);
  };
  await once(ws, 'message');
  const { conn } = server.io.sockets.sockets.get(JSON.parse((await exchange('40')).slice(2)).sid);
  await exchange(`421${JSON.stringify(['match:watch', { matchId }])}`);
  ws.pause();
  return { ws, conn, tcp: conn.transport.socket._socket };
}

test('a spectator who stops reading but answers pings is dropped, and the others miss nothing', async () => {
  const server = await testServer({ games: new Catalogue([hugeSnapshots]) });
  const { ana, bob, matchId } = await server.pair({ game: 'auction' }, [1]);
  const { ws, conn, tcp } = await stalledSpectator(server, matchId);
  let mostQueued = 0;
  let closedFor;
  conn.once('close', (reason) => (closedFor = reason));
  server.shards.events.on('tick', () => {
    ws.send('3');
    mostQueued = Math.max(mostQueued, conn.writeBuffer.length * VIEW.length);
  });
  await bob.must('match:submit', { matchId, loadout: 2 });

  await ana.until(() => tcp.destroyed);
  expect(closedFor).toBe('forced close');
  expect(mostQueued).toBeGreaterThan(MAX_BACKLOG_BYTES / 2);
  expect(mostQueued).toBeLessThan(MAX_BACKLOG_BYTES + 5 * VIEW.length);
  await ana.tick(matchId, ana.snapshots.length + 5);
  expect(ana.snapshots.map(({ tick }) => tick)).toEqual(ana.snapshots.map((_, index) => index + 1));
  expect((await server.services.metrics.dropped.get()).values).toMatchObject([
    { labels: { cause: 'slow' }, value: 1 },
  ]);
});

// These are answered below engine.io, so `ws` itself must enforce this limit.
test('a client that sends WebSocket pings and reads no pongs is dropped', async () => {
  const server = await testServer();
  const { ws, tcp } = await stalledSpectator(server, 'nothing');
  const payload = Buffer.alloc(125);
  for (let batch = 0; batch < 400 && !tcp.destroyed; batch++) {
    ws.send('3');
    for (let count = 0; count < 999; count++) ws.ping(payload);
    await new Promise((resolve) => ws.ping(payload, true, resolve));
  }
  await expect.poll(() => tcp.destroyed).toBe(true);
});
