import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const MUSTER_SERVER = new URL('./muster-server.js', import.meta.url);

/** Flushed, so that the server's first commits do not have to wait for the copies. */
function copyFiles(from, to) {
  for (const name of readdirSync(from))
    writeFileSync(join(to, name), readFileSync(join(from, name)), { flush: true });
}

/**
 * Runs `work` against a fresh server process, on a copy of `dataFolder` if one is given. `cpu()`
 * gives its microseconds so far, of all threads.
 */
export async function withServer(script, work, dataFolder) {
  const data = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  if (dataFolder) copyFiles(dataFolder, data);
  const child = fork(script, [data], {
    execArgv: ['--expose-gc', ...(process.env.MUSTER_BENCH_NODE_FLAGS?.match(/\S+/g) ?? [])],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const exited = once(child, 'exit');
  const died = exited.then(([status]) => {
    throw new Error(`the server of ${script} ended with status ${status}`);
  });
  const answer = async () => {
    const [message] = await Promise.race([once(child, 'message'), died]);
    // Colyseus posts messages of its own, for PM2.
    return message.reading ?? answer();
  };
  const ask = (name) => () => (child.send(name), answer());
  try {
    return await work({ url: await answer(), cpu: ask('cpu'), memory: ask('memory') });
  } finally {
    // Colyseus reports to the same channel, and throws in a loop if that is closed under it.
    if (child.connected) child.send('exit', () => undefined);
    await exited;
    rmSync(data, { recursive: true, force: true });
  }
}
