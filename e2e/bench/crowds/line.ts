// The load generator's connections: bare WebSockets, far lighter than any of the stock clients.
import { WebSocket } from 'ws';

const lines = new Set();
let lost = 0;

/** `onSnapshot` is for the workload to set, and `input` for the contender. */
export function dial(url, onMessage) {
  const line = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  lines.add(line);
  line.on('message', onMessage).on('error', () => undefined);
  line.on('close', () => lines.delete(line) && lost++);
  return Object.assign(line, { onSnapshot: () => undefined });
}

/** Ends every connection. Gives the number that had broken off before. */
export function hangUp() {
  const broken = lost;
  for (const line of lines) line.terminate();
  lines.clear();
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
export async function many(count, make) {
  const made = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return made;
}
