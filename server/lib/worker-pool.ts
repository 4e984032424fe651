import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { KeyedMutex } from './keyed-mutex.ts';
import type { Log } from './log.ts';
import { PACKAGE_FOLDER } from './package.ts';

/** One core is left to the main thread. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const IDLE_MS = 120_000;

/** The tests and `npm run dev` run the sources, and a worker then needs its own TypeScript loader. */
const IS_SOURCE = import.meta.url.endsWith('.ts');

/** Runs the default export of a module in worker threads. None is started until it is needed. */
export class WorkerPool<Task, Answer> {
  private readonly pool = new Piscina<Task, Answer>({
    execArgv: IS_SOURCE ? ['--import', 'tsx'] : [],
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
  });
  /** Tasks wait here, one queue for each thread, since Piscina can cancel only by ending a thread. */
  private readonly queues = new KeyedMutex();
  private taskCount = 0;
  private unfinishedCount = 0;
  private readonly filename: string;

  /** `module` is a path from the project's root, without its extension. */
  constructor(module: string, log: Log) {
    this.filename = join(PACKAGE_FOLDER, IS_SOURCE ? `${module}.ts` : `dist/${module}.js`);
    this.pool.on('error', (error: unknown) => log.error({ err: error }, 'a worker thread failed'));
  }

  /** The tasks that are waiting or under way. */
  get size(): number {
    return this.unfinishedCount;
  }

  /** Skips the task, and resolves to undefined, if it is no longer needed when its turn comes. */
  run(task: Task, isNeeded: () => boolean): Promise<Answer | undefined> {
    // Named for each task, so that a module that cannot load rejects the task instead of hanging it.
    const { filename } = this;
    this.unfinishedCount++;
    return this.queues
      .run(String(this.taskCount++ % THREADS), async () =>
        isNeeded() ? this.pool.run(task, { filename }) : undefined,
      )
      .finally(() => this.unfinishedCount--);
  }

  /** Tasks that are under way are rejected. */
  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
