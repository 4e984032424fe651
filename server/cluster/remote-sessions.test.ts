import { Adapter } from 'socket.io-adapter';
import { expect, test } from 'vitest';
import { testServer } from '../testing/server.ts';
import { RemoteSessions } from './remote-sessions.ts';

const socketOf = (id) => ({
  id,
  data: { address: 'a', player: { id, name: id } },
  rooms: ['lobby'],
});

async function startSessions() {
  const { services, io } = await testServer();
  const membership = new Adapter(io.sockets);
  const onlineAt = new Map();
  const sessions = new RemoteSessions(services, membership, (memberId) => {
    onlineAt.set(memberId, new Set(['stale']));
    return {
      setOnline: (id, isOnline) => onlineAt.get(memberId)[isOnline ? 'add' : 'delete'](id),
      setAllOnline: (ids) => onlineAt.set(memberId, new Set(ids)),
    };
  });
  return { services, membership, onlineAt, sessions };
}

test('a node that joins again before its old member is removed keeps its sockets, counted once', async () => {
  const { services, membership, sessions } = await startSessions();
  sessions.register('old', ['stays', 'closes'].map(socketOf));
  sessions.register('new', [socketOf('stays')]);
  sessions.removeMember('old');
  expect(await services.presence.onlineIds()).toEqual(['stays']);
  expect(membership.rooms.get('lobby')).toEqual(new Set(['stays']));
  sessions.disconnect('stays');
  expect([await services.presence.count(), await services.connections.count()]).toEqual([0, 0]);
});

test('nodes that register together all learn who is online', async () => {
  const { onlineAt, sessions } = await startSessions();
  sessions.register('first', [socketOf('ana')]);
  sessions.start();
  await expect.poll(() => onlineAt.get('first')).toEqual(new Set(['ana']));
  await Promise.all(['bob', 'eva'].map((id) => sessions.register(id, [socketOf(id)])));
  expect([...onlineAt.values()]).toEqual(Array(3).fill(new Set(['ana', 'bob', 'eva'])));
});
