// What a finished match takes in SQLite, as a row for each tick and once it is compacted.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { startServer } from '../../server/app/server.ts';
import { NO_LIMITS } from '../../server/lib/limits.ts';
import { clientsFor } from '../../server/testing/client.ts';
import { createRng, FIXED_SEED } from '../../shared/engine/rng.ts';
import { bricks } from '../../shared/games/bricks/game.ts';
import { towers } from '../../shared/games/towers/game.ts';

const [MATCHES, TICK_MS, GOAL] = [20, 10, 0.25];
const LONGEST_WAIT_MS = 60_000;
const COLUMNS = [13, 38];

const likeHouseBot = (game) => (view, rng, seat) =>
  game.bot.input(view, rng, { rules: game.presets.standard, seat, level: 'normal' });

/** As in workload C: a card about every ten ticks, whether or not there is mana for it. */
const busyTowersPlayer = (view, rng, seat) =>
  rng.int(1, 10) === 1
    ? { card: rng.pick(view.sides[seat].hand), row: rng.int(1, 20), column: COLUMNS[seat] }
    : null;

/** Between the house bot's moves it often shifts the paddle by a cell, as a hand on a mouse does. */
const busyBricksPlayer = (view, rng, seat) =>
  likeHouseBot(bricks)(view, rng, seat) ??
  (rng.int(1, 2) === 1 ? { aim: view.boards[seat].paddle + rng.pick([-1, 1]) } : null);

const KINDS = [
  { name: 'Towers, busy players', game: towers, choose: busyTowersPlayer, hasGoal: true },
  { name: "Towers, the house bot's moves", game: towers, choose: likeHouseBot(towers) },
  // With enough lives for a race of about the full length.
  {
    name: 'Bricks, busy players',
    game: bricks,
    rules: { lives: 9 },
    choose: busyBricksPlayer,
    hasGoal: true,
  },
];

async function withServerOn(dataFolder, work) {
  const options = { host: '127.0.0.1', port: 0, abandonMs: 900_000, limits: NO_LIMITS };
  const server = await startServer({ ...options, dataFolder });
  const clients = clientsFor(server.addresses.local);
  try {
    return await work(clients);
  } finally {
    clients.closeClients();
    await server.close();
  }
}

/** Two players over real sockets, to the match's end. */
async function play(server, { game, rules, choose }, rng) {
  const { ana, bob, matchId } = await server.pair({ game: game.id, rules, tickMs: TICK_MS });
  const ended = new Promise((resolve) =>
    ana.socket.on('match', (match) => match.outcome && resolve(matchId)),
  );
  for (const [seat, player] of [ana, bob].entries()) {
    let seq = 0;
    player.socket.offAny().on('snapshot', (_id, _tick, view) => {
      const input = choose(view, rng, seat);
      if (input) player.socket.emit('match:input', { matchId, seq: ++seq, input }, () => undefined);
    });
    const loadout = game.bot.loadout(game.presets.standard, rng, 'easy');
    await player.must('match:submit', { matchId, loadout });
  }
  return ended;
}

const replaysOf = (server, ids) =>
  Promise.all(ids.map(async (id) => (await server.get(`/api/matches/${id}/replay`)).text()));

async function measure(kind, folder) {
  await withServerOn(folder, () => undefined);
  const sqlite = new Sqlite(join(folder, 'muster.db'));
  const read = (query) => sqlite.prepare(query).raw().all()[0][0];
  /** Whole pages of every table and index, so the unused room in them counts too. */
  const bytes = (where = 'true') => read(`select sum(pgsize) from dbstat where ${where}`);
  const withoutViews = "name not like '%final_views%'";
  const empty = { before: bytes(withoutViews), after: bytes() };

  const rng = createRng(FIXED_SEED);
  const { ids, replays } = await withServerOn(folder, async (server) => {
    const played = await Promise.all(
      Array.from({ length: MATCHES }, () => play(server, kind, rng)),
    );
    return { ids: played, replays: await replaysOf(server, played) };
  });
  if (read('select count(*) from compacted_inputs') > 0)
    throw new Error('the matches took so long that some were compacted before they were measured');
  const before = bytes(withoutViews) - empty.before;

  // A server compacts as soon as it starts.
  await withServerOn(folder, async (server) => {
    for (const startedAt = Date.now(); read('select count(*) from inputs') > 0; await sleep(100))
      if (Date.now() - startedAt > LONGEST_WAIT_MS) throw new Error('nothing compacts the inputs');
    if ((await replaysOf(server, ids)).join() !== replays.join())
      throw new Error('compacting changed a replay');
  });
  const after = bytes() - empty.after;
  sqlite.close();

  const files = replays.map((text) => JSON.parse(text));
  const mean = (of) => Math.round(files.reduce((sum, file) => sum + of(file), 0) / MATCHES);
  const kbEach = (total) => Number((total / MATCHES / 1000).toFixed(1));
  return {
    ticks: mean(({ ticks }) => ticks),
    inputs: mean(({ inputs }) => inputs.length),
    'KB before': kbEach(before),
    'KB after': kbEach(after),
    ratio: Number((after / before).toFixed(3)),
  };
}

/** Prints its table, and returns its goals as `checkGoals` does. */
export async function benchDisk() {
  const rows = {};
  for (const kind of KINDS) {
    console.error(`On disk: ${kind.name}`);
    const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
    rows[kind.name] = await measure(kind, folder).finally(() =>
      rmSync(folder, { recursive: true }),
    );
  }
  console.log(`\ndisk: a finished match and its two players, as the mean of ${MATCHES}`);
  console.table(rows);
  return KINDS.filter(({ hasGoal }) => hasGoal).map(({ name }) => [
    `On disk, after against before: ${name}`,
    { measured: rows[name].ratio, goal: `≤ ${GOAL}`, met: rows[name].ratio <= GOAL },
  ]);
}
