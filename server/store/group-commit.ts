import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from './schema.ts';

/** It may be run again after a rollback, so it must change nothing but the database. */
export type Write = (transaction: Database) => Promise<unknown>;

/** The error of each write that was left out of its group. */
type WriteErrors = Map<Write, unknown>;

/** Undoes the write alone if it fails. Throws if the whole transaction is lost with it. */
async function inSavepoint(
  transaction: Database,
  write: Write,
  errors: WriteErrors,
): Promise<void> {
  await sql`savepoint one_write`.execute(transaction);
  try {
    await write(transaction);
  } catch (error) {
    await sql`rollback to savepoint one_write`.execute(transaction).catch(() => {
      throw error;
    });
    errors.set(write, error);
  }
  await sql`release savepoint one_write`.execute(transaction);
}

/** Puts the writes of one turn of the event loop in one transaction, and so behind one fsync. */
export class GroupCommit extends EventEmitter<{
  committed: [tookMs: number];
  /** `isUndone`: it is certain that nothing of what failed was written. */
  failed: [error: unknown, isUndone: boolean];
}> {
  private batch: { writes: Write[]; committed: Promise<WriteErrors> } | null = null;
  private previous: Promise<unknown> = Promise.resolve();
  private hasLastFailed = false;

  /** `finalWrite` ends each transaction, and if it fails, so do all the writes. */
  constructor(
    private readonly db: Database,
    private readonly finalWrite: Write,
  ) {
    super();
  }

  /** Resolves once the write is on disk. One that fails leaves nothing, and the others go on. */
  async add<Value>(write: (transaction: Database) => Promise<Value>): Promise<Value> {
    if (!this.batch) {
      const writes: Write[] = [];
      this.batch = { writes, committed: this.commitSoon(writes, this.previous) };
      this.previous = this.batch.committed.catch(() => undefined);
    }
    let value!: Value;
    const own: Write = async (transaction) => (value = await write(transaction));
    this.batch.writes.push(own);
    const errors = await this.batch.committed;
    if (errors.has(own)) throw errors.get(own);
    return value;
  }

  /** Rejects if the database takes no writes. It writes only after a failure. */
  async check(): Promise<void> {
    if (this.hasLastFailed) await this.add(() => Promise.resolve());
  }

  /** One transaction at a time, so that writes reach the disk in the order in which they were made. */
  private async commitSoon(writes: Write[], previous: Promise<unknown>): Promise<WriteErrors> {
    await previous;
    await nextTurn();
    this.batch = null;
    const startedAt = performance.now();
    const errors = await this.commit(writes).catch((error: unknown) => {
      this.hasLastFailed = true;
      this.emit('failed', error, false);
      throw error;
    });
    this.hasLastFailed = errors.size === writes.length;
    for (const error of errors.values()) this.emit('failed', error, true);
    if (!this.hasLastFailed) this.emit('committed', performance.now() - startedAt);
    return errors;
  }

  /** Savepoints cost two statements for each write, so they are used only once a write has failed. */
  private async commit(writes: Write[]): Promise<WriteErrors> {
    const errors: WriteErrors = new Map();
    try {
      await this.transact(writes, (transaction, write) =>
        write(transaction).catch((error: unknown) => {
          errors.set(write, error);
          throw error;
        }),
      );
    } catch (error) {
      // Any other error is from the fence, the commit or the rollback, and is never tried again.
      if (![...errors.values()].includes(error)) throw error;
      const others = writes.filter((write) => !errors.has(write));
      if (others.length > 0) {
        await this.transact(others, (transaction, write) =>
          inSavepoint(transaction, write, errors),
        );
      }
    }
    return errors;
  }

  private transact(
    writes: Write[],
    run: (transaction: Database, write: Write) => Promise<unknown>,
  ): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      for (const write of writes) await run(transaction, write);
      await this.finalWrite(transaction);
    });
  }
}
