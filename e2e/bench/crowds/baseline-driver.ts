import { once } from 'node:events';
import { newId } from '../../../server/lib/ids.ts';
import { openConnection } from './connections.ts';
import { muster } from './muster-driver.ts';

async function enter(url) {
  const connection = openConnection(url, (data) => connection.onSnapshot(data));
  connection.tell = (...message) => connection.send(JSON.stringify(message));
  connection.input = (body) => connection.tell('input', body);
  await once(connection, 'open');
  return connection;
}

const bareWs = (name, sendMethod) => ({
  name,
  server: new URL('./baseline-server.js', import.meta.url),
  decode: muster.decode,
  async host(url, settings) {
    const address = `${url}/${newId()}`;
    const players = [await enter(`${address}/0`), await enter(`${address}/1`)];
    players[0].tell('settings', settings);
    return {
      players,
      watch: () => enter(`${address}/spectator`),
      start: () => players[0].tell('start', sendMethod),
    };
  },
});

export const baseline = bareWs('baseline', 'frame');
/** The baseline with other ways of sending, to show what each costs. No goal depends on them. */
export const baselineVariants = [bareWs('ws.send', 'send'), bareWs('writeSync', 'descriptor')].map(
  (driver) => ({ ...driver, workloads: ['A', 'B'] }),
);
