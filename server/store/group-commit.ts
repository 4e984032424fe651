import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './schema.ts';

export type Write = (transaction: Database) => Promise<unknown>;

/** Puts the writes of one turn of the event loop in one transaction, and so behind one fsync. */
export class GroupCommit extends EventEmitter<{ committed: [tookMs: number]; failed: [] }> {
  private gathering: { writes: Write[]; committed: Promise<void> } | null = null;
  private hasLastFailed = false;

  /** `inEvery` joins each transaction. */
  constructor(
    private readonly db: Database,
    private readonly inEvery: Write,
  ) {
    super();
  }

  /** Resolves once the write is on disk. If it rejects, nothing of its group was written. */
  async add<Value>(write: (transaction: Database) => Promise<Value>): Promise<Value> {
    if (!this.gathering) {
      const writes = [this.inEvery];
      this.gathering = { writes, committed: this.commitSoon(writes) };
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

  private async commitSoon(writes: Write[]): Promise<void> {
    await nextTurn();
    this.gathering = null;
    const startedAt = performance.now();
    try {
      await this.db.transaction().execute(async (transaction) => {
        for (const write of writes) await write(transaction);
      });
    } catch (error) {
      this.hasLastFailed = true;
      this.emit('failed');
      throw error;
    }
    this.hasLastFailed = false;
    this.emit('committed', performance.now() - startedAt);
  }
}
