// Bots as shell commands, which start well within the deck's deadline on a busy machine.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMuster } from './muster.ts';

export const DECK = 'echo 5 3 9 C 1 2 4 6';
export const SILENT = `${DECK}; cat >/dev/null`;
export const recording = (file) => `${DECK}; cat >${file}`;
export const onEachState = (script) =>
  `${DECK}; while read -r line; do if [ "$line" = END ]; then ${script}; fi; done`;
export const onLine = (text, script) =>
  `${DECK}; while read -r line; do if [ "$line" = "${text}" ]; then ${script}; fi; done`;
/** Leaves a grandchild, and writes the ids of both to `pids`. */
export const withGrandchild = (script) => `sleep 100 & echo $$ $! >>pids; ${script}`;

/** A zombie is dead: in a container, nobody may be there to reap it. */
function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A folder to run commands in. It takes the test's own hook, so that tests can be concurrent. */
export function tempWorkspace(onTestFinished) {
  const cwd = mkdtempSync(join(tmpdir(), 'muster-test-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }));
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const start = (args, env = {}) => {
    const run = startMuster(args, { cwd, env });
    onTestFinished(() => void run.child.kill());
    return run;
  };
  const pids = () => read('pids').trim().split(/\s+/);
  return { cwd, read, start, pids, survivors: () => pids().filter(isAlive) };
}
