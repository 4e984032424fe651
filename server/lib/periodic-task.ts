import type { Log } from './log.ts';

/** Runs a task at an interval, never two at once. Returns a function that stops it. */
export function startPeriodicTask(
  everyMs: number,
  task: () => Promise<unknown>,
  log: Log,
  { startsNow = false } = {},
): () => Promise<void> {
  let running: Promise<unknown> | null = null;
  const run = (): void => {
    running ??= task()
      .catch((error: unknown) => log.error({ err: error }, 'cannot write to the database'))
      .finally(() => (running = null));
  };
  const timer = setInterval(run, everyMs);
  if (startsNow) run();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
