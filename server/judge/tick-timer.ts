import { setImmediate as afterInput, setTimeout as sleep } from 'node:timers/promises';

/** Gives a wait for the next tick. It does not drift, and after a stall it does not rush the bots. */
export function createTickTimer(tickMs: number): () => Promise<void> {
  let due = performance.now();
  return async () => {
    const now = performance.now();
    due = Math.max(due + tickMs, now + tickMs / 2);
    await sleep(due - now);
    await afterInput();
  };
}
