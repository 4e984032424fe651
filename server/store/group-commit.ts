import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './schema.ts';

export type Write = (transaction: Database) => Promise<unknown>;

/** Puts the writes of one turn of the event loop in one transaction, and so behind one fsync. */
export class GroupCommit extends EventEmitter<{
  committed: [tookMs: number];
  failed: [error: unknown];
}> {
  private gathering: { writes: Write[]; committed: Promise<void> } | null = null;
  private previous: Promise<unknown> = Promise.resolve();
  private hasLastFailed = false;

  /** `inEvery` ends each transaction. */
  constructor(
    private readonly db: Database,
    private readonly inEvery: Write,
  ) {
    super();
  }

  /** Resolves once the write is on disk. If it rejects, nothing of its group was written. */
  async add<Value>(write: (transaction: Database) => Promise<Value>): Promise<Value> {
    if (!this.gathering) {
      const writes: Write[] = [];
      this.gathering = { writes, committed: this.commitSoon(writes, this.previous) };
      this.previous = this.gathering.committed.catch(() => undefined);
    }
    let value!: Value;
    this.gathering.writes.push(async (transaction) => (value = await write(transaction)));
    await this.gathering.committed;
    return value;
  }

  /** Rejects if the database takes no writes. It writes only after a failure. */
  async check(): Promise<void> {
    if (this.hasLastFailed) await this.add(() => Promise.resolve());
  }

  /** One transaction at a time, so that writes reach the disk in the order in which they were made. */
  private async commitSoon(writes: Write[], previous: Promise<unknown>): Promise<void> {
    await previous;
    await nextTurn();
    this.gathering = null;
    const startedAt = performance.now();
    try {
      await this.db.transaction().execute(async (transaction) => {
        for (const write of [...writes, this.inEvery]) await write(transaction);
      });
    } catch (error) {
      this.hasLastFailed = true;
      this.emit('failed', error);
      throw error;
    }
    this.hasLastFailed = false;
    this.emit('committed', performance.now() - startedAt);
  }
}
