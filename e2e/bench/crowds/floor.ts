import { once } from 'node:events';
import { newId } from '../../../server/lib/ids.ts';
import { dial } from './line.ts';
import { muster } from './muster.ts';

async function enter(url) {
  const line = dial(url, (data) => line.onSnapshot(data));
  line.tell = (...message) => line.send(JSON.stringify(message));
  line.input = (body) => line.tell('input', body);
  await once(line, 'open');
  return line;
}

const bareWs = (name, way) => ({
  name,
  server: new URL('./floor-server.js', import.meta.url),
  decode: muster.decode,
  async host(url, terms) {
    const address = `${url}/${newId()}`;
    const players = [await enter(`${address}/0`), await enter(`${address}/1`)];
    players[0].tell('terms', terms);
    return {
      players,
      watch: () => enter(`${address}/spectator`),
      start: () => players[0].tell('start', way),
    };
  },
});

export const floor = bareWs('floor', 'frame');
/** Just above and below the floor, to show what the way of writing is worth. No goal is judged by them. */
export const besideFloor = [bareWs('ws.send', 'send'), bareWs('writeSync', 'descriptor')].map(
  (contender) => ({ ...contender, workloads: ['A', 'B'] }),
);
