// One run of battles against one server, timed at the load generator.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { playTowers } from './towers-player.ts';
import { createMany } from './connections.ts';
import { quantile } from './statistics.ts';
import { battleOf } from './match-settings.ts';

/** Matches start evenly over this time, and so tick at all points of a round. */
export const STARTING_MS = 3000;
/** A connection that is this far behind the others of its match has stalled. */
const STALLED_ROUNDS = 10;

const frameBytes = ({ length }) => length + (length < 126 ? 2 : 4);

/** Everyone is there from the start, so a connection's nth snapshot is that of tick n. */
function follow(match, connections, measured, decode, rng) {
  const { tickMs, game } = match.settings;
  // When tick 0 was due, estimated from the earliest snapshot. Lateness is measured from it.
  match.origin = Infinity;
  for (const [place, connection] of connections.entries()) {
    const shown = (ms) => measured.isOpen && measured.inputMs.push(ms);
    if (game === 'towers' && place < 2)
      connection.towersPlayer = playTowers(connection, place, rng, shown);
    connection.ticks = 0;
    connection.onSnapshot = (data) => {
      const now = performance.now();
      const offset = now - ++connection.ticks * tickMs;
      match.origin = Math.min(match.origin, offset);
      connection.last = data;
      connection.towersPlayer?.see(decode(data)[1], now);
      if (!measured.isOpen) return;
      measured.lateMs.push(offset - match.origin);
      measured.bytes += frameBytes(data);
    };
  }
}

/** Fails the run if the server sent a wrong view or skipped a round. */
function checkLastSnapshots({ settings, connections }, decode) {
  const furthest = Math.max(...connections.map(({ ticks }) => ticks));
  const views = new Map();
  for (const connection of connections) {
    const [tick, view] = decode(connection.last);
    assert.equal(tick, connection.ticks);
    assert.ok(furthest - tick < STALLED_ROUNDS, 'a connection stopped receiving');
    if (settings.game !== 'armies') continue;
    if (!views.has(tick)) views.set(tick, battleOf(settings, tick).view('spectator'));
    assert.deepEqual(view, views.get(tick));
  }
}

export async function runBattles(workload, driver, server, seconds) {
  const measured = { isOpen: false, lateMs: [], inputMs: [], bytes: 0 };
  const rng = createRng(FIXED_SEED);
  const matches = await createMany(workload.matches, async (index) => {
    const settings = workload.settings[index % workload.settings.length];
    return { ...(await driver.host(server.url, settings)), settings, index };
  });
  const spectators = await createMany(workload.matches * workload.spectators, (index) =>
    matches[Math.floor(index / workload.spectators)].watch(),
  );
  for (const match of matches) {
    match.connections = [...match.players, ...spectators.splice(0, workload.spectators)];
    follow(match, match.connections, measured, driver.decode, rng);
  }
  await Promise.all(
    matches.map(({ start, index }) => sleep((index * STARTING_MS) / matches.length).then(start)),
  );
  await sleep(workload.warmUpMs);

  const connections = matches.flatMap((match) => match.connections);
  const cpuBefore = await server.cpu();
  const openedAt = performance.now();
  measured.isOpen = true;
  await sleep(seconds * 1000);
  const cpu = (await server.cpu()) - cpuBefore;
  measured.isOpen = false;
  const closedAt = performance.now();
  for (const { towersPlayer } of connections) towersPlayer?.stop();

  const roundsBehind = ({ origin, settings, connections: own }) =>
    Math.floor((closedAt - origin) / settings.tickMs) - Math.min(...own.map(({ ticks }) => ticks));
  const backlog = Math.max(...matches.map(roundsBehind));
  for (const match of matches) checkLastSnapshots(match, driver.decode);
  const delivered = measured.lateMs.length;
  return {
    cpuPerSnapshot: cpu / delivered,
    corePercent: cpu / (closedAt - openedAt) / 10,
    lateMs: quantile(measured.lateMs, 0.99),
    backlog,
    bytes: measured.bytes / delivered,
    ...(measured.inputMs.length > 0 && {
      inputTicks: quantile(measured.inputMs, 0.99) / matches[0].settings.tickMs,
    }),
  };
}
