import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { message } from '../../shared/text/message.ts';
import { addTo } from './counts.ts';
import { KeyedMutex } from './keyed-mutex.ts';
import { createLog } from './log.ts';
import { PACKAGE_FOLDER } from './package.ts';
import { requestError, valueOrThrow } from './request-error.ts';
import { packCall, type Call, type Reply } from './worker-call.ts';

/** For each priority. One core is left to the main thread. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const IDLE_MS = 120_000;

/** The tests and `npm run dev` run the sources, and a worker then needs its own TypeScript loader. */
const IS_SOURCE = import.meta.url.endsWith('.ts');

/** Gives the main thread three quarters of a shared core. Only Linux can lower a single thread. */
const NICENESS = process.platform === 'linux' && !IS_SOURCE ? 5 : 0;

/** `urgent` is what a running match or tournament waits for. It has its own threads and queue. */
export const MAX_WAITING = { urgent: 4096, background: 256 };
/** Of a queue, for one owner. */
const OWNER_SHARE = 1 / 8;
export type Priority = keyof typeof MAX_WAITING;

const fileOf = (module: string): string =>
  join(PACKAGE_FOLDER, IS_SOURCE ? `${module}.ts` : `dist/${module}.js`);

/** The threads of one priority. None is started until it is needed, or keeps the process alive. */
class Threads {
  private readonly piscina = new Piscina<Call, Reply>({
    execArgv: IS_SOURCE ? ['--import', 'tsx'] : [],
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
  }).on('error', (error: unknown) => createLog().error({ err: error }, 'a worker thread failed'));
  /** Calls wait here, and not in Piscina, which could not skip those that are no longer needed. */
  private readonly waiting: (() => void)[] = [];
  private readonly owners = new KeyedMutex();
  private readonly countsByOwner = new Map<string, number>();
  private busyCount = 0;
  private unfinishedCount = 0;

  constructor(private readonly maxWaiting: number) {}

  async run(call: Call, requireNeeded: () => void, owner?: string): Promise<Reply> {
    const ownersCount = owner ? (this.countsByOwner.get(owner) ?? 0) : 0;
    if (
      this.unfinishedCount >= THREADS + this.maxWaiting ||
      ownersCount >= this.maxWaiting * OWNER_SHARE
    )
      throw requestError(
        'ERR_UNAVAILABLE',
        message('server.tooMuchWork', 'the server has too much work waiting; try again'),
      );
    const run = (): Promise<Reply> => this.runWhenFree(call, requireNeeded);
    this.count(1, owner);
    return (owner ? this.owners.run(owner, run) : run()).finally(() => this.count(-1, owner));
  }

  private count(change: number, owner?: string): void {
    this.unfinishedCount += change;
    if (owner) addTo(this.countsByOwner, owner, change);
  }

  private async runWhenFree(call: Call, requireNeeded: () => void): Promise<Reply> {
    if (this.busyCount < THREADS) this.busyCount++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      requireNeeded();
      // Named for each call, so that a file that cannot load rejects the call instead of hanging it.
      return await this.piscina.run(call, { filename: fileOf('server/lib/worker-call') });
    } finally {
      const startNext = this.waiting.shift();
      if (startNext) startNext();
      else this.busyCount--;
    }
  }
}

/** Shared by every server in the process. */
const pool: Partial<Record<Priority, Threads>> = {};

export interface RunOptions {
  priority: Priority;
  /** Whose work it is. They get one turn at a time, and can fill only a part of the queue. */
  owner?: string;
  /** For work that is known to take a few milliseconds at most, which then runs in this thread. */
  isLight?: boolean;
  /** Asked before and after the work. If it is false, the call is rejected. */
  isNeeded?: () => boolean;
}

/**
 * Runs functions that a module exports in the process's worker threads. Arguments and results are
 * copied, so they are plain data, except that an argument may be a `Game`. A `RequestError` is
 * passed on.
 */
export class WorkerModule<Functions extends Record<string, (...args: never[]) => unknown>> {
  /** `module` is a path from the project's root, without its extension. */
  constructor(
    private readonly module: string,
    private readonly functions: Functions,
  ) {}

  async run<Name extends keyof Functions & string>(
    name: Name,
    args: Parameters<Functions[Name]>,
    { priority, owner, isLight, isNeeded = () => true }: RunOptions,
  ): Promise<Awaited<ReturnType<Functions[Name]>>> {
    type Value = Awaited<ReturnType<Functions[Name]>>;
    const requireNeeded = (): void => {
      if (!isNeeded())
        throw requestError(
          'ERR_UNAVAILABLE',
          message('server.workCalledOff', 'the work was called off; try again'),
        );
    };
    const call = isLight ? null : packCall(fileOf(this.module), name, args);
    // A game that was passed to `startServer`, as by a test, exists in this thread only.
    if (!call) return (await this.functions[name]?.(...args)) as Value;
    const threads = (pool[priority] ??= new Threads(MAX_WAITING[priority]));
    const reply = await threads.run(call, requireNeeded, owner);
    requireNeeded();
    return valueOrThrow(reply) as Value;
  }
}
