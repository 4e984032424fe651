import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from './schema.ts';

/** It may be run again after a rollback, so it must change nothing but the database. */
export type Write = (transaction: Database) => Promise<unknown>;

/** Writes any number of rows in a single statement. */
export type WriteRows<Row> = (db: Database, rows: Row[]) => Promise<unknown>;

/** The error of each write that was left out of its group. */
type WriteErrors = Map<Write, unknown>;

interface Batch {
  writes: Write[];
  /** The writes that came from `addRow`, by their `WriteRows`. */
  statements: Map<unknown, { rows: Map<string, unknown>; stored: Promise<void> }>;
  committed: Promise<WriteErrors>;
}

/** Rolls back only this write if it fails. Throws if that ended the whole transaction. */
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

/** Batches the writes of one event-loop turn into one transaction, so that they share an fsync. */
export class GroupCommit extends EventEmitter<{
  committed: [tookMs: number];
  /** `isUndone` is true if the failed write is known to have been rolled back. */
  failed: [error: unknown, isUndone: boolean];
}> {
  private batch: Batch | null = null;
  private previous: Promise<unknown> = Promise.resolve();
  private hasLastFailed = false;

  /** `finalWrite` runs last in every transaction. If it fails, the whole batch fails. */
  constructor(
    private readonly db: Database,
    private readonly finalWrite?: Write,
  ) {
    super();
  }

  /** Resolves once the write is on disk. A failed write is rolled back without failing others. */
  async add<Value>(write: (transaction: Database) => Promise<Value>): Promise<Value> {
    const { writes, committed } = this.openBatch();
    let value!: Value;
    const own: Write = async (transaction) => (value = await write(transaction));
    writes.push(own);
    const errors = await committed;
    if (errors.has(own)) throw errors.get(own);
    return value;
  }

  /**
   * Like `add`, but the rows of one transaction share one call of `writeRows`, and so fail together.
   * A row replaces an earlier one with its key.
   */
  addRow<Row>(writeRows: WriteRows<Row>, key: string, row: Row): Promise<void> {
    const { statements } = this.openBatch();
    let statement = statements.get(writeRows);
    if (!statement) {
      const rows = new Map<string, Row>();
      const stored = this.add(async (db) => void (await writeRows(db, [...rows.values()])));
      statements.set(writeRows, (statement = { rows, stored }));
    }
    statement.rows.set(key, row);
    return statement.stored;
  }

  /** Rejects if the database is not writable. It makes a test write only after a failed commit. */
  async check(): Promise<void> {
    if (this.hasLastFailed) await this.add(() => Promise.resolve());
  }

  private openBatch(): Batch {
    if (!this.batch) {
      const contents = { writes: [], statements: new Map() };
      this.batch = { ...contents, committed: this.commitSoon(contents, this.previous) };
      this.previous = this.batch.committed.catch(() => undefined);
    }
    return this.batch;
  }

  /** One transaction at a time, so that writes reach the disk in the order in which they were made. */
  private async commitSoon(
    batch: Omit<Batch, 'committed'>,
    previous: Promise<unknown>,
  ): Promise<WriteErrors> {
    await previous;
    await nextTurn();
    this.batch = null;
    const startedAt = performance.now();
    const errors = await this.commit(batch).catch((error: unknown) => {
      this.hasLastFailed = true;
      this.emit('failed', error, false);
      throw error;
    });
    this.hasLastFailed = errors.size === batch.writes.length;
    for (const error of errors.values()) this.emit('failed', error, true);
    if (!this.hasLastFailed) this.emit('committed', performance.now() - startedAt);
    return errors;
  }

  /** Savepoints cost two statements for each write, so they are used only once a write has failed. */
  private async commit({ writes, statements }: Omit<Batch, 'committed'>): Promise<WriteErrors> {
    const errors: WriteErrors = new Map();
    // A single statement is atomic by itself, which saves the round trips to begin and to commit.
    if (writes.length === 1 && statements.size === 1 && !this.finalWrite) {
      await writes[0]?.(this.db);
      return errors;
    }
    try {
      await this.transact(writes, (transaction, write) =>
        write(transaction).catch((error: unknown) => {
          errors.set(write, error);
          throw error;
        }),
      );
    } catch (error) {
      // Any other error is from `finalWrite`, the commit or the rollback, and is never retried.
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
      await this.finalWrite?.(transaction);
    });
  }
}
