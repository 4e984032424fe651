// One run of running battles against one contender, timed at the load generator.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { deployFrom } from './deployer.ts';
import { many } from './line.ts';
import { quantile } from './statistics.ts';
import { battleOf } from './terms.ts';

/** Matches start evenly over this time, and so tick at all points of a round. */
export const STARTING_MS = 3000;
/** This far behind others of its match, a connection is not just waiting to be read. */
const STALLED_ROUNDS = 10;

const frameBytes = ({ length }) => length + (length < 126 ? 2 : 4);

/** Everyone is there from the start, so a connection's nth snapshot is that of tick n. */
function follow(match, lines, tally, decode, rng) {
  const { tickMs, game } = match.terms;
  // The match's own timetable: the earliest that any of its snapshots ever came.
  match.origin = Infinity;
  for (const [place, line] of lines.entries()) {
    const shown = (ms) => tally.isOpen && tally.inputMs.push(ms);
    if (game === 'towers' && place < 2) line.deployer = deployFrom(line, place, rng, shown);
    line.ticks = 0;
    line.onSnapshot = (data) => {
      const now = performance.now();
      const offset = now - ++line.ticks * tickMs;
      match.origin = Math.min(match.origin, offset);
      line.last = data;
      line.deployer?.see(decode(data)[1], now);
      if (!tally.isOpen) return;
      tally.lateMs.push(offset - match.origin);
      tally.bytes += frameBytes(data);
    };
  }
}

/** A contender that sent other rounds, or skipped one, has no result. */
function checkLastSnapshots({ terms, lines }, decode) {
  const furthest = Math.max(...lines.map(({ ticks }) => ticks));
  const views = new Map();
  for (const line of lines) {
    const [tick, view] = decode(line.last);
    assert.equal(tick, line.ticks);
    assert.ok(furthest - tick < STALLED_ROUNDS, 'a connection stopped receiving');
    if (terms.game !== 'armies') continue;
    if (!views.has(tick)) views.set(tick, battleOf(terms, tick).view('spectator'));
    assert.deepEqual(view, views.get(tick));
  }
}

export async function runBattles(workload, contender, server, seconds) {
  const tally = { isOpen: false, lateMs: [], inputMs: [], bytes: 0 };
  const rng = createRng(FIXED_SEED);
  const matches = await many(workload.matches, async (index) => {
    const terms = workload.terms[index % workload.terms.length];
    return { ...(await contender.host(server.url, terms)), terms, index };
  });
  const spectators = await many(workload.matches * workload.spectators, (index) =>
    matches[Math.floor(index / workload.spectators)].watch(),
  );
  for (const match of matches) {
    match.lines = [...match.players, ...spectators.splice(0, workload.spectators)];
    follow(match, match.lines, tally, contender.decode, rng);
  }
  await Promise.all(
    matches.map(({ start, index }) => sleep((index * STARTING_MS) / matches.length).then(start)),
  );
  await sleep(workload.warmUpMs);

  const lines = matches.flatMap((match) => match.lines);
  const cpuBefore = await server.cpu();
  const openedAt = performance.now();
  tally.isOpen = true;
  await sleep(seconds * 1000);
  const cpu = (await server.cpu()) - cpuBefore;
  tally.isOpen = false;
  const closedAt = performance.now();
  for (const { deployer } of lines) deployer?.stop();

  const roundsBehind = ({ origin, terms, lines: own }) =>
    Math.floor((closedAt - origin) / terms.tickMs) - Math.min(...own.map(({ ticks }) => ticks));
  const backlog = Math.max(...matches.map(roundsBehind));
  for (const match of matches) checkLastSnapshots(match, contender.decode);
  const delivered = tally.lateMs.length;
  return {
    cpuPerSnapshot: cpu / delivered,
    corePercent: cpu / (closedAt - openedAt) / 10,
    lateMs: quantile(tally.lateMs, 0.99),
    backlog,
    bytes: tally.bytes / delivered,
    ...(tally.inputMs.length > 0 && {
      inputTicks: quantile(tally.inputMs, 0.99) / matches[0].terms.tickMs,
    }),
  };
}
