// Muster beside bare `ws` and Colyseus. `docs/performance.md` has the method.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { InvalidArgumentError, Option, program } from 'commander';
import { benchDisk } from '../disk.ts';
import { benchGaps } from '../gaps/index.ts';
import { withServer } from '../server-process.ts';
import { baselineVariants, baseline } from './baseline-driver.ts';
import { closeAll } from './connections.ts';
import { muster } from './muster-driver.ts';
import { checkGoals, tableOf } from './report.ts';
import { CEILINGS, WORKLOADS } from './workloads.ts';

const PEER = new URL('../colyseus/', import.meta.url);
/** A run that hangs ends the benchmark, and the server goes with it. */
const LONGEST_RUN_MS = 300_000;

const RIVALS = [baseline, ...baselineVariants].map(({ name }) => name).concat('Colyseus');

/** These start their own servers, print their own tables, and return their goals. */
const STANDALONE = { gaps: benchGaps, disk: benchDisk };
const NAMES = [...Object.keys(WORKLOADS), ...Object.keys(STANDALONE)];

const upTo = (most) => (text) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
};

const { runs, seconds, only, against, peer } = program
  .name('npm run bench --')
  .option('--runs <count>', 'of each workload on each server', upTo(50), 5)
  .option('--seconds <count>', 'measured in each run', upTo(12), 6)
  .addOption(new Option('--only <workloads...>').choices([...NAMES, 'ceilings']))
  .addOption(new Option('--against <servers...>', 'compare with these alone').choices(RIVALS))
  .option('--no-peer', 'leave Colyseus out, and so install nothing')
  .parse()
  .opts();

async function loadPeer() {
  if (!existsSync(new URL('node_modules/.package-lock.json', PEER)))
    execSync('npm ci --no-audit --no-fund', { cwd: PEER, stdio: 'inherit' });
  return (await import('../colyseus/driver.js')).colyseus;
}

async function runOnce(workload, driver) {
  const watchdog = setTimeout(() => {
    throw new Error(`a run on ${driver.name} did not end`);
  }, workload.longestRunMs ?? LONGEST_RUN_MS);
  const result = await withServer(driver.server, async (server) => {
    const figures = await workload.run(workload, driver, server, seconds);
    const broken = closeAll();
    if (broken > 0) throw new Error(`${driver.name} lost ${broken} connections`);
    return figures;
  });
  clearTimeout(watchdog);
  return result;
}

const chosen = (only ?? NAMES).flatMap((id) => (id === 'ceilings' ? Object.keys(CEILINGS) : id));
const workloads = chosen.filter((id) => id in WORKLOADS).map((id) => [id, WORKLOADS[id](seconds)]);
const isWanted = (name) => (against ?? RIVALS).includes(name);
const needsPeer =
  peer && isWanted('Colyseus') && workloads.some(([, { isMusterAlone }]) => !isMusterAlone);
const drivers = [
  muster,
  ...[baseline, ...baselineVariants].filter(({ name }) => isWanted(name)),
  ...(needsPeer ? [await loadPeer()] : []),
];
const results = {};
for (let run = 0; run < runs; run++) {
  // Rotated, so that no server always runs first.
  const order = drivers.map((_, place) => drivers[(place + run) % drivers.length]);
  for (const [id, workload] of workloads) {
    if (workload.isRunOnce && run > 0) continue;
    for (const driver of workload.isMusterAlone ? [muster] : order) {
      if (driver.workloads?.includes(id) === false) continue;
      console.error(`Run ${run + 1} of ${runs}: ${id} on ${driver.name}`);
      ((results[id] ??= {})[driver.name] ??= []).push(await runOnce(workload, driver));
    }
  }
}

console.log(`\nNode ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
console.log(`Median (least to greatest) of ${runs} runs of ${seconds} s`);
for (const [id, { title }] of workloads) {
  console.log(`\n${id}: ${title}`);
  console.table(tableOf(results[id]));
}
const goals = checkGoals(results);
for (const id of chosen) goals.push(...((await STANDALONE[id]?.(runs)) ?? []));
if (goals.length > 0) console.table(Object.fromEntries(goals));
process.exitCode = goals.every(([, { met }]) => met) ? 0 : 1;
