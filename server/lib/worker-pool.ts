import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { PACKAGE_FOLDER } from './package.ts';

const MAX_THREADS = 4;
const IDLE_MS = 120_000;

/** The tests and `npm run dev` run the sources, and a worker then needs its own TypeScript loader. */
const IS_SOURCE = import.meta.url.endsWith('.ts');

/** Runs the default export of a module in worker threads. None is started until it is needed. */
export class WorkerPool<Task, Answer> {
  private readonly pool: Piscina<Task, Answer>;

  /** `module` is a path from the project's root, without its extension. */
  constructor(module: string) {
    this.pool = new Piscina({
      filename: join(PACKAGE_FOLDER, IS_SOURCE ? `${module}.ts` : `dist/${module}.js`),
      execArgv: IS_SOURCE ? ['--import', 'tsx'] : [],
      minThreads: 0,
      // One core is left to the main thread.
      maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
    });
  }

  run(task: Task): Promise<Answer> {
    return this.pool.run(task);
  }

  /** Tasks that are under way are rejected. */
  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
