import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../support/muster.ts';
import { median } from './crowds/statistics.ts';
import { fillDatabase } from './large-database.ts';

const [SIZES, SAMPLES, GOAL] = [[100_000, 1_000_000], 200, 2];

/** Each gives how many rows it got, so that an empty answer cannot pass for a quick one. */
const QUERIES = {
  lobby: async ({ visitor }) => (await visitor.must('lobby:watch', {})).lobby.open.length,
  'history, first page': async ({ server }) =>
    (await server.read('players/p1/matches')).matches.length,
  'history, a later page': async ({ server, cursor }) =>
    (await server.read(`players/p1/matches?before=${cursor}`)).matches.length,
  profile: async ({ server }) => (await server.read('players/p1')).games[0].chart.length,
  leaderboard: async ({ server }) => (await server.read('leaderboards/armies')).players.length,
};

const folders = SIZES.map(() => mkdtempSync(join(tmpdir(), 'muster-bench-')));
const subjects = [];
try {
  for (const [index, size] of SIZES.entries()) {
    console.error(`Storing ${size} matches…`);
    await fillDatabase(folders[index], size);
  }
  for (const folder of folders) {
    const server = await serve(folder, 0, ['--no-limits']);
    const subject = { server };
    subjects.push(subject);
    const visitor = await server.player('Host');
    await visitor.must('lobby:watch', {});
    for (let count = 0; count < 10; count++) await visitor.must('match:create', { game: 'armies' });
    await visitor.until(() => visitor.last('lobby')?.open.length === 10);
    Object.assign(subject, { visitor, cursor: (await server.read('players/p1/matches')).next });
  }

  const table = {};
  for (const [name, query] of Object.entries(QUERIES)) {
    const times = subjects.map(() => []);
    // Alternating, so that changes in the machine's speed affect both sizes alike.
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const [index, subject] of subjects.entries()) {
        const startedAt = performance.now();
        if (!(await query(subject))) throw new Error(`${name} came back empty`);
        times[index].push(performance.now() - startedAt);
      }
    }
    const [small, large] = times.map(median);
    const figures = {
      [`ms at ${SIZES[0]}`]: small,
      [`ms at ${SIZES[1]}`]: large,
      ratio: large / small,
    };
    table[name] = Object.fromEntries(
      Object.entries(figures).map(([head, value]) => [head, Number(value.toFixed(2))]),
    );
  }
  console.table(table);
  console.log(`The goal for each is at most ${GOAL}.`);
  process.exitCode = Object.values(table).every(({ ratio }) => ratio <= GOAL) ? 0 : 1;
} finally {
  for (const { server } of subjects) await server.kill();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}
