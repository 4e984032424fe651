import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { newId } from '../lib/ids.ts';
import type { Database } from './schema.ts';

/** It may be run again after a rollback, so it must change nothing but the database. */
export type Write = (transaction: Database) => Promise<unknown>;

/** Writes any number of rows in a single statement. */
export type WriteRows<Row> = (db: Database, rows: Row[]) => Promise<unknown>;

interface Job {
  write: Write;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** The error of each write that was left out of its group. */
type WriteErrors = Map<Job, unknown>;

/** While rows are waiting, a transaction that has run this long starts no further write. */
const YIELD_AFTER_MS = 5;

/** Rolls back only this write if it fails. Throws if that ended the whole transaction. */
async function inSavepoint(transaction: Database, job: Job, errors: WriteErrors): Promise<void> {
  await sql`savepoint one_write`.execute(transaction);
  try {
    await job.write(transaction);
  } catch (error) {
    await sql`rollback to savepoint one_write`.execute(transaction).catch(() => {
      throw error;
    });
    errors.set(job, error);
  }
  await sql`release savepoint one_write`.execute(transaction);
}

/** Leaves nothing, but changes a page: a transaction that changes none commits even on a full disk. */
const testWrite: Write = async (transaction) => {
  const id = newId();
  await transaction.insertInto('nodes').values({ id, heartbeat_at: 0 }).execute();
  await transaction.deleteFrom('nodes').where('id', '=', id).execute();
};

/** Batches the writes of one event-loop turn into one transaction, so that they share an fsync. */
export class GroupCommit extends EventEmitter<{
  committed: [tookMs: number];
  /** `isUndone` is true if the failed write is known to have been rolled back. */
  failed: [error: unknown, isUndone: boolean];
}> {
  /** It begins with one job for each of `statements`. */
  private readonly queue: Job[] = [];
  private readonly statements = new Map<
    unknown,
    { rows: Map<string, unknown>; stored: Promise<void> }
  >();
  private isRunning = false;
  private hasLastFailed = false;

  /** `finalWrite` runs last in every transaction. If it fails, the whole group fails. */
  constructor(
    private readonly db: Database,
    private readonly finalWrite?: Write,
  ) {
    super();
  }

  /** Resolves once the write is on disk. A failed write is rolled back without failing others. */
  async add<Value>(write: (transaction: Database) => Promise<Value>): Promise<Value> {
    let value!: Value;
    await this.enqueue(this.queue.length, async (db) => (value = await write(db)));
    return value;
  }

  /**
   * For what a tick waits for. Rows go ahead of other writes, and those of one transaction share a
   * call of `writeRows`, so they fail together. A row replaces a waiting one with its key.
   */
  addRow<Row>(writeRows: WriteRows<Row>, key: string, row: Row): Promise<void> {
    let statement = this.statements.get(writeRows);
    if (!statement) {
      const rows = new Map<string, Row>();
      const stored = this.enqueue(0, (db) => writeRows(db, [...rows.values()]));
      this.statements.set(writeRows, (statement = { rows, stored }));
    }
    statement.rows.set(key, row);
    return statement.stored;
  }

  /** Rejects if the database is not writable. It makes a test write only after a failed commit. */
  async check(): Promise<void> {
    if (this.hasLastFailed) await this.add(testWrite);
  }

  private enqueue(place: number, write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.queue.splice(place, 0, { write, resolve, reject });
      if (!this.isRunning) void this.run();
    });
  }

  /** One transaction at a time, so that writes reach the disk in the order of the queue. */
  private async run(): Promise<void> {
    this.isRunning = true;
    while (this.queue.length > 0) {
      await nextTurn();
      const group = this.queue.splice(0);
      const isOneStatement = group.length === 1 && this.statements.size === 1;
      this.statements.clear();
      const startedAt = performance.now();
      try {
        const errors = await this.commit(group, isOneStatement);
        this.hasLastFailed = errors.size === group.length;
        for (const error of errors.values()) this.emit('failed', error, true);
        if (!this.hasLastFailed) this.emit('committed', performance.now() - startedAt);
        for (const job of group) {
          if (errors.has(job)) job.reject(errors.get(job));
          else job.resolve();
        }
      } catch (error) {
        this.hasLastFailed = true;
        this.emit('failed', error, false);
        for (const job of group) job.reject(error);
      }
    }
    this.isRunning = false;
  }

  /** Savepoints cost two statements for each write, so they are used only once a write has failed. */
  private async commit(group: Job[], isOneStatement: boolean): Promise<WriteErrors> {
    const errors: WriteErrors = new Map();
    // One statement is atomic by itself, which saves the round trips to begin and to commit.
    if (isOneStatement && !this.finalWrite) {
      await group[0]?.write(this.db);
      return errors;
    }
    try {
      await this.transact((transaction) => this.writeGroup(transaction, group, errors));
    } catch (error) {
      // Any other error is from `finalWrite`, the commit or the rollback, and is never retried.
      if (![...errors.values()].includes(error)) throw error;
      const others = group.filter((job) => !errors.has(job));
      if (others.length === 0) return errors;
      await this.transact(async (transaction) => {
        for (const job of others) await inSavepoint(transaction, job, errors);
      });
    }
    return errors;
  }

  /** Moves the rest of a long group back to the queue if rows are waiting. */
  private async writeGroup(
    transaction: Database,
    group: Job[],
    errors: WriteErrors,
  ): Promise<void> {
    const yieldAt = performance.now() + YIELD_AFTER_MS;
    for (const [index, job] of group.entries()) {
      await job.write(transaction).catch((error: unknown) => {
        errors.set(job, error);
        throw error;
      });
      if (this.statements.size > 0 && performance.now() > yieldAt)
        this.queue.splice(this.statements.size, 0, ...group.splice(index + 1));
    }
  }

  private transact(work: Write): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      await work(transaction);
      await this.finalWrite?.(transaction);
    });
  }
}
