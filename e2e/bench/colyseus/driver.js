import { pack, unpack } from '@colyseus/msgpackr';
import { openConnection, postJson } from '../crowds/connections.ts';

const [JOIN_ROOM, ROOM_DATA] = [10, 13];
const headOf = (type) => Buffer.concat([Buffer.of(ROOM_DATA), pack(type)]);
const SNAPSHOT_AT = headOf('snapshot').length;

async function enter(url, route, options = {}) {
  const { room, sessionId } = await postJson(`${url}/matchmake/${route}`, options);
  const joined = {};
  joined.promise = new Promise((resolve, reject) => Object.assign(joined, { resolve, reject }));
  const connection = openConnection(
    `${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    (data) => {
      if (data[0] === ROOM_DATA) return connection.onSnapshot(data);
      if (data[0] !== JOIN_ROOM) return joined.reject(new Error(`Colyseus refused: ${data}`));
      connection.send(Buffer.of(JOIN_ROOM));
      joined.resolve();
    },
  );
  connection.input = (body) => connection.send(Buffer.concat([headOf('input'), pack(body)]));
  await joined.promise;
  return { connection, roomId: room.roomId };
}

export const colyseus = {
  name: 'Colyseus',
  server: new URL('./server.js', import.meta.url),
  decode: (data) => unpack(data.subarray(SNAPSHOT_AT)),
  async host(url, settings) {
    const { connection: host, roomId } = await enter(url, 'create/match', settings);
    const watch = async () => (await enter(url, `joinById/${roomId}`)).connection;
    return { players: [host, await watch()], watch, start: () => host.send(headOf('start')) };
  },
};
