import { MUSTER_SERVER } from '../probed.ts';
import { dial, postJson } from './line.ts';

const SNAPSHOT = Buffer.from('42["snapshot"');

/** Speaks just enough Socket.IO. `onEvent` gets the text of every event but snapshots. */
export function connect(url, token) {
  const answers = new Map();
  let asked = 0;
  return new Promise((resolve, reject) => {
    const line = dial(`${url}/socket.io/?EIO=4&transport=websocket`, (data) => {
      if (data.length > SNAPSHOT.length && SNAPSHOT.compare(data, 0, SNAPSHOT.length) === 0)
        return line.onSnapshot(data);
      const [, type, id] = /^(4\d|\d)(\d*)/.exec(data.toString('latin1', 0, 16));
      if (type === '0') line.send(`40${JSON.stringify({ token })}`);
      else if (type === '2') line.send('3');
      else if (type === '40') resolve(line);
      else if (type === '42') line.onEvent?.(data);
      else if (type === '43') answers.get(id)(JSON.parse(data.subarray(2 + id.length))[0]);
      else reject(new Error(`Muster refused: ${data}`));
    });
    line.once('close', () => reject(new Error('Muster closed a connection')));
    line.must = async (name, body) => {
      const id = `${asked++}`;
      line.send(`42${id}${JSON.stringify([name, body])}`);
      const reply = await new Promise((answer) => answers.set(id, answer));
      answers.delete(id);
      if (!reply.ok) throw new Error(`${name} was refused: ${reply.error.message}`);
      return reply;
    };
  });
}

const newPlayer = async (url, name) =>
  connect(url, (await postJson(`${url}/api/players`, { name })).token);

export const muster = {
  name: 'Muster',
  server: MUSTER_SERVER,
  decode: (data) => JSON.parse(data.subarray(2)).slice(2),
  async host(url, { loadouts, ...terms }) {
    const players = [await newPlayer(url, 'Ana'), await newPlayer(url, 'Bob')];
    const [ana, bob] = players;
    const { matchId } = await ana.must('match:create', terms);
    await bob.must('match:join', { matchId });
    await ana.must('match:submit', { matchId, loadout: loadouts[0] });
    for (const line of players)
      line.input = (body) => line.must('match:input', { matchId, ...body });
    const watch = async () => {
      const line = await connect(url);
      await line.must('match:watch', { matchId });
      return line;
    };
    const start = () => bob.must('match:submit', { matchId, loadout: loadouts[1] });
    return { matchId, players, watch, start };
  },
};
