import fc from 'fast-check';
import { Adapter } from 'socket.io-adapter';
import { expect, test } from 'vitest';
import { testServer } from '../../../testing/server.ts';

test("a broadcast reaches the sockets that Socket.IO's own adapter would, while rooms change", async () => {
  const server = await testServer();
  await Promise.all(Array.from({ length: 4 }, () => server.connect()));
  const sockets = [...server.io.sockets.sockets.values()];
  const { adapter } = server.io.sockets;
  let reached = [];
  for (const socket of sockets) socket.onAnyOutgoing(() => reached.push(socket.id));
  const reachedBy = (broadcast, options) => {
    reached = [];
    broadcast.call(adapter, { type: 2, data: ['news'] }, options);
    return reached.sort();
  };

  const room = fc.constantFrom('a', 'b', 'c');
  const someRooms = fc.array(room, { maxLength: 3 }).map((names) => new Set(names));
  const step = fc.tuple(
    fc.tuple(fc.nat(3), fc.constantFrom('join', 'leave'), room),
    fc.record({ rooms: someRooms, except: someRooms }),
  );
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      for (const [[index, move, name], options] of steps) {
        sockets[index][move](name);
        expect(reachedBy(adapter.broadcast, options)).toEqual(
          reachedBy(Adapter.prototype.broadcast, options),
        );
      }
    }),
  );
});

test('a socket that joined a room before it was authenticated gets broadcasts afterwards', async () => {
  const server = await testServer();
  server.io.use((socket, next) => {
    socket.join('early');
    server.io.to('early').emit('news', 'too soon');
    next();
  });
  const client = await server.connect();
  server.io.to('early').emit('news', 'in time');
  await client.until(() => client.last('news'));
  expect(client.events.filter(([name]) => name === 'news')).toEqual([['news', 'in time']]);
});
