import {
  RawNode,
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { SqliteThread } from './sqlite-thread.ts';

/** By default Kysely migrates SQLite outside a transaction, so a crash could leave half of it. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * All callers share SQLite's one connection. Their statements go to the thread without waiting for
 * each other, except that a transaction holds back everyone else's until it ends.
 */
class ThreadDriver implements Driver {
  private transaction: { owner: DatabaseConnection; heldBack: (() => void)[] } | null = null;

  constructor(private readonly thread: SqliteThread) {}

  init(): Promise<void> {
    return Promise.resolve();
  }

  acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: <Row>(query: CompiledQuery) =>
        this.execute(connection, query) as Promise<QueryResult<Row>>,
      streamQuery: () => {
        throw new Error('the SQLite thread does not stream');
      },
    };
    return Promise.resolve(connection);
  }

  async beginTransaction(owner: DatabaseConnection): Promise<void> {
    await this.outsideTransaction(() => {
      this.transaction = { owner, heldBack: [] };
      return this.thread.request('begin');
    });
  }

  async commitTransaction(): Promise<void> {
    await this.thread.request('commit');
  }

  async rollbackTransaction(): Promise<void> {
    await this.thread.request('rollback');
  }

  releaseConnection(connection: DatabaseConnection): Promise<void> {
    if (this.transaction?.owner === connection) {
      const { heldBack } = this.transaction;
      this.transaction = null;
      for (const retry of heldBack) retry();
    }
    return Promise.resolve();
  }

  /** Waits for a transaction that is under way. The thread is closed by whoever opened it. */
  destroy(): Promise<void> {
    return this.outsideTransaction(() => Promise.resolve());
  }

  private execute(
    connection: DatabaseConnection,
    { sql, parameters, query }: CompiledQuery,
  ): Promise<QueryResult<unknown>> {
    if (this.transaction?.owner === connection)
      return this.thread.request('query', sql, parameters);
    const kind = SelectQueryNode.is(query) || RawNode.is(query) ? 'query' : 'write';
    return this.outsideTransaction(() => this.thread.request(kind, sql, parameters));
  }

  private outsideTransaction<Value>(send: () => Promise<Value>): Promise<Value> {
    const { transaction } = this;
    if (!transaction) return send();
    return new Promise((resolve) =>
      transaction.heldBack.push(() => resolve(this.outsideTransaction(send))),
    );
  }
}

export const libsqlDialect = (thread: SqliteThread): Dialect => ({
  createDriver: () => new ThreadDriver(thread),
  createAdapter: () => new AtomicMigrationsAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
