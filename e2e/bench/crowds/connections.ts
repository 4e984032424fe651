// The load generator's connections: bare WebSockets, far lighter than any of the stock clients.
import { WebSocket } from 'ws';

const connections = new Set();
let lost = 0;

/** The workload sets the connection's `onSnapshot`, and the server's driver its `input`. */
export function openConnection(url, onMessage) {
  const connection = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  connections.add(connection);
  connection.on('message', onMessage).on('error', () => undefined);
  connection.on('close', () => connections.delete(connection) && lost++);
  return Object.assign(connection, { onSnapshot: () => undefined });
}

/** Closes one on purpose, so that it does not count as lost. */
export function closeConnection(connection) {
  connections.delete(connection);
  connection.terminate();
}

/** Closes every connection. Returns how many had been lost before that. */
export function closeAll() {
  const broken = lost;
  for (const connection of connections) connection.terminate();
  connections.clear();
  lost = 0;
  return broken;
}

export async function postJson(url, body) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return response.json();
}

const AT_ONCE = 50;

/** Makes `count` things, a few at a time. */
export async function createMany(count, make) {
  const made = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return made;
}
