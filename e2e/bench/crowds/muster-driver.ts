import { MUSTER_SERVER } from '../server-process.ts';
import { openConnection, postJson } from './connections.ts';

const SNAPSHOT = Buffer.from('42["snapshot"');

/** Speaks just enough Socket.IO. `onEvent` gets the text of every event but snapshots. */
export function connect(url, token, onEvent, options) {
  const answers = new Map();
  let asked = 0;
  return new Promise((resolve, reject) => {
    const connection = openConnection(`${url}/socket.io/?EIO=4&transport=websocket`, (data) => {
      if (data.length > SNAPSHOT.length && SNAPSHOT.compare(data, 0, SNAPSHOT.length) === 0)
        return connection.onSnapshot(data);
      const [, type, id] = /^(4\d|\d)(\d*)/.exec(data.toString('latin1', 0, 16));
      if (type === '0') connection.send(`40${JSON.stringify({ token, ...options })}`);
      else if (type === '2') connection.send('3');
      else if (type === '40') resolve(connection);
      else if (type === '42') connection.onEvent?.(data);
      else if (type === '43') answers.get(id)(JSON.parse(data.subarray(2 + id.length))[0]);
      else reject(new Error(`Muster refused: ${data}`));
    });
    connection.onEvent = onEvent;
    connection.once('close', () => reject(new Error('Muster closed a connection')));
    connection.must = async (name, body) => {
      const id = `${asked++}`;
      connection.send(`42${id}${JSON.stringify([name, body])}`);
      const reply = await new Promise((answer) => answers.set(id, answer));
      answers.delete(id);
      if (reply.ok) return reply;
      const { code, message } = reply.error;
      throw Object.assign(new Error(`${name} was refused: ${message}`), { code });
    };
  });
}

export const register = (url, name) => postJson(`${url}/api/players`, { name });

const newPlayer = async (url, name) => connect(url, (await register(url, name)).token);

export const muster = {
  name: 'Muster',
  server: MUSTER_SERVER,
  decode: (data) => JSON.parse(data.subarray(2)).slice(2),
  async host(url, { loadouts, ...settings }) {
    const players = [await newPlayer(url, 'Ana'), await newPlayer(url, 'Bob')];
    const [ana, bob] = players;
    const { matchId } = await ana.must('match:create', settings);
    await bob.must('match:join', { matchId });
    await ana.must('match:submit', { matchId, loadout: loadouts[0] });
    for (const connection of players)
      connection.input = (body) => connection.must('match:input', { matchId, ...body });
    const watch = async () => {
      const connection = await connect(url);
      await connection.must('match:watch', { matchId });
      return connection;
    };
    const start = () => bob.must('match:submit', { matchId, loadout: loadouts[1] });
    return { matchId, players, watch, start };
  },
};
