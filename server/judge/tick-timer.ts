import { setImmediate as afterInput, setTimeout as sleep } from 'node:timers/promises';

/** Returns a function that waits for the next tick, without drift or catching up after a stall. */
export function createTickTimer(tickMs: number): () => Promise<void> {
  let due = performance.now();
  return async () => {
    const now = performance.now();
    due = Math.max(due + tickMs, now + tickMs / 2);
    await sleep(due - now);
    await afterInput();
  };
}
