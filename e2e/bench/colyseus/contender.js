import { pack, unpack } from '@colyseus/msgpackr';
import { dial, postJson } from '../crowds/line.ts';

const [JOIN_ROOM, ROOM_DATA] = [10, 13];
const headOf = (type) => Buffer.concat([Buffer.of(ROOM_DATA), pack(type)]);
const SNAPSHOT_AT = headOf('snapshot').length;

async function enter(url, route, options = {}) {
  const { room, sessionId } = await postJson(`${url}/matchmake/${route}`, options);
  const joined = {};
  joined.promise = new Promise((resolve, reject) => Object.assign(joined, { resolve, reject }));
  const line = dial(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`, (data) => {
    if (data[0] === ROOM_DATA) return line.onSnapshot(data);
    if (data[0] !== JOIN_ROOM) return joined.reject(new Error(`Colyseus refused: ${data}`));
    line.send(Buffer.of(JOIN_ROOM));
    joined.resolve();
  });
  line.input = (body) => line.send(Buffer.concat([headOf('input'), pack(body)]));
  await joined.promise;
  return { line, roomId: room.roomId };
}

export const colyseus = {
  name: 'Colyseus',
  server: new URL('./server.js', import.meta.url),
  decode: (data) => unpack(data.subarray(SNAPSHOT_AT)),
  async host(url, terms) {
    const { line: host, roomId } = await enter(url, 'create/match', terms);
    const watch = async () => (await enter(url, `joinById/${roomId}`)).line;
    return { players: [host, await watch()], watch, start: () => host.send(headOf('start')) };
  },
};
