// Servers that tests start. None may outlive the process that started it.
import { spawn } from 'node:child_process';

/** A watchdog kills the child when its own stdin closes, which happens even after a SIGKILL. */
export function endWithThisProcess(child, signal = 'SIGKILL') {
  if (process.platform === 'win32' || child.pid === undefined) return;
  const script = `read -r _; kill -s ${signal.replace('SIG', '')} ${child.pid}`;
  const watchdog = spawn('/bin/sh', ['-c', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watchdog.unref();
  // At once, since the id may pass to another process.
  child.once('exit', () => watchdog.kill('SIGKILL'));
}
