// Measures what clients are sent while the lobby keeps changing, and while spectators join.
import { setTimeout as sleep } from 'node:timers/promises';
import { createMany } from './connections.ts';
import { connect } from './muster-driver.ts';

const [MATCHES, VISITORS, CHANGES_PER_SECOND] = [1000, 1000, 50];
const CROWD = 2000;
/** Longer than the server holds back any count or listing. */
const SETTLE_MS = 3500;

export async function runLobby({ settings }, driver, { url, cpu }, seconds) {
  const matches = await createMany(MATCHES, (index) => {
    const { tickMs, ...rest } = settings[index % settings.length];
    // The first half never starts. At a quick pace, the server would hold room for its battles.
    return driver.host(url, index < MATCHES / 2 ? rest : { ...rest, tickMs });
  });
  const visitors = await createMany(VISITORS, async () => {
    const connection = await connect(url);
    await connection.must('lobby:watch', {});
    return connection;
  });
  const hosts = matches.splice(0, MATCHES / 2).map(({ players }) => players[0]);
  await createMany(matches.length, (index) => matches[index].start());
  await sleep(SETTLE_MS);

  const got = { events: 0, bytes: 0 };
  const count = ({ length }) =>
    Object.assign(got, { events: got.events + 1, bytes: got.bytes + length });
  for (const connection of visitors) connection.onEvent = count;
  const cpuBefore = await cpu();
  const openedAt = performance.now();
  const open = async (index) => {
    await sleep((index * 1000) / CHANGES_PER_SECOND);
    await hosts[index % hosts.length].must('match:create', { game: 'armies' });
  };
  await Promise.all(
    Array.from({ length: seconds * CHANGES_PER_SECOND }, (_, index) => open(index)),
  );
  const used = (await cpu()) - cpuBefore;
  const tookMs = performance.now() - openedAt;
  return {
    eventsPerSecond: (got.events / VISITORS / tookMs) * 1000,
    kbPerSecond: got.bytes / VISITORS / tookMs,
    corePercent: used / tookMs / 10,
  };
}

export async function runArrivals({ settings }, driver, { url, cpu }) {
  const { watch } = await driver.host(url, settings[0]);
  const first = await watch();
  let events = 0;
  first.onEvent = () => events++;
  const cpuBefore = await cpu();
  await createMany(CROWD, watch);
  const used = (await cpu()) - cpuBefore;
  await sleep(SETTLE_MS);
  return { events, cpuPerArrival: used / CROWD };
}
