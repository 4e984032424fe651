// The longest gap between a live battle's snapshots during each heavy job, against none.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeAll, createMany } from '../crowds/connections.ts';
import { connect } from '../crowds/muster-driver.ts';
import { median, spread } from '../crowds/statistics.ts';
import { MUSTER_SERVER, withServer } from '../server-process.ts';
import { JOBS } from './jobs.ts';
import { fillDataFolder } from './stored-data.ts';

const GOAL = 1.3;
/** After a job, for what the server sends later, and for the tick that it delayed. */
const SETTLE_MS = 400;
const LONGEST_RUN_MS = 300_000;

async function withLiveBattles(url, work) {
  const child = fork(new URL('./live-battles.ts', import.meta.url), [url]);
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error('the live battles have stopped')));
  const answer = async () => (await Promise.race([once(child, 'message'), died]))[0];
  try {
    await answer();
    return await work(() => (child.send('gaps'), answer()));
  } finally {
    child.kill();
    await exited;
  }
}

/** For each job, the longest gap of each game and the time that the job took. */
async function runOnce({ url }, stored) {
  // Like the pages, they ask for a tournament's changes.
  const signIn = async ({ token }) =>
    Object.assign(await connect(url, token, undefined, { changes: true }), { token });
  const organiser = await signIn(stored.organiser);
  const entrants = await createMany(stored.entrants.length, (index) =>
    signIn(stored.entrants[index]),
  );
  const results = {};
  await withLiveBattles(url, async (longestGaps) => {
    for (const [name, job] of Object.entries(JOBS)) {
      await longestGaps();
      const startedAt = performance.now();
      await job({ ...stored, url, organiser, entrants });
      const seconds = (performance.now() - startedAt) / 1000;
      await sleep(SETTLE_MS);
      const gaps = await longestGaps();
      if (Object.values(gaps).includes(0)) throw new Error(`no battle ran during "${name}"`);
      results[name] = { ...gaps, seconds };
    }
  });
  if (closeAll() > 0) throw new Error('Muster lost connections');
  return results;
}

async function runAll(runs, folder) {
  const stored = await fillDataFolder(folder);
  const results = [];
  for (let run = 1; run <= runs; run++) {
    console.error(`Run ${run} of ${runs}: gaps`);
    const watchdog = setTimeout(() => {
      throw new Error('a run of the heavy jobs did not end');
    }, LONGEST_RUN_MS);
    const measured = withServer(MUSTER_SERVER, (server) => runOnce(server, stored), folder);
    results.push(await measured.finally(() => clearTimeout(watchdog)));
  }
  return results;
}

/** Prints its table, and returns its goals as `checkGoals` does. */
export async function benchGaps(runs) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  const results = await runAll(runs, folder).finally(() => rmSync(folder, { recursive: true }));
  const names = Object.keys(JOBS);
  const row = (name) => {
    const of = (measure) => spread(results.map((run) => run[name][measure]));
    return { 'Armies, ms': of('armies'), 'Towers, ms': of('towers'), 'job, s': of('seconds') };
  };
  console.log(`\ngaps: the longest between a live battle's 100 ms snapshots, in ${runs} runs`);
  console.table(Object.fromEntries(names.map((name) => [name, row(name)])));
  return names.slice(1).map((name) => {
    const ratios = results.map(({ None, [name]: { armies, towers } }) =>
      Math.max(armies / None.armies, towers / None.towers),
    );
    const goal = { measured: spread(ratios), goal: `≤ ${GOAL}`, met: median(ratios) <= GOAL };
    return [`Gap against none: ${name}`, goal];
  });
}
