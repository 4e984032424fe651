// The SQLite thread. It is JavaScript so that it also starts from the sources without a loader.
import { parentPort } from 'node:worker_threads';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';

/** @import { MessagePort } from 'node:worker_threads' */
/** @import { QueryResult } from 'kysely' */

/**
 * A `write` is a `query` in a transaction of its own. A `script` has no parameters and no result.
 * @typedef {[kind: 'query' | 'write', sql: string, parameters: readonly unknown[]]
 *   | [kind: 'script', sql: string]
 *   | [kind: 'begin' | 'commit' | 'rollback' | 'close']} SqliteRequest
 */

/**
 * An error is sent as its fields, since cloning it would lose them.
 * @typedef {QueryResult<unknown> | { error: { message: string, code?: string } }} SqliteReply
 */

/** Bounds the prepared statements of a connection by the total length of their SQL. */
const CACHED_SQL_CHARACTERS = 200_000;

class Connection {
  /** @type {LRUCache<string, Database.Statement<unknown[]>>} */
  #statements = new LRUCache({
    maxSize: CACHED_SQL_CHARACTERS,
    sizeCalculation: (_statement, sql) => sql.length,
  });
  #database;

  /** @param {string} file */
  constructor(file) {
    this.#database = new Database(file);
  }

  /** @type {(sql: string, parameters: readonly unknown[]) => QueryResult<unknown>} */
  query(sql, parameters) {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    try {
      this.#statements.set(sql, statement);
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      // libsql does not reset a statement that has failed.
      this.#statements.delete(sql);
      throw error;
    }
  }

  /** @type {(sql: string, parameters: readonly unknown[]) => QueryResult<unknown>} */
  write(sql, parameters) {
    this.begin();
    try {
      const result = this.query(sql, parameters);
      this.commit();
      return result;
    } catch (error) {
      this.rollback();
      throw error;
    }
  }

  /** @type {(sql: string) => void} */
  script(sql) {
    this.#database.exec(sql);
  }

  /**
   * After a prepared statement has met a locked database, libsql commits nothing more. So the lock
   * is taken first, by `exec`, and every write is in a transaction.
   * @type {() => void}
   */
  begin() {
    this.script('BEGIN IMMEDIATE');
  }

  /** @type {() => void} */
  commit() {
    this.script('COMMIT');
  }

  /**
   * SQLite rolls back by itself on a full disk, and a second rollback would hide that error.
   * @type {() => void}
   */
  rollback() {
    if (this.#database.inTransaction) this.script('ROLLBACK');
  }

  /** @type {() => void} */
  close() {
    this.#statements.clear();
    this.#database.close();
  }
}

/** @type {(connection: Connection, request: SqliteRequest) => QueryResult<unknown>} */
function run(connection, [kind, sql, parameters]) {
  if (kind === 'query' || kind === 'write') return connection[kind](sql, parameters);
  if (kind === 'script') connection.script(sql);
  else connection[kind]();
  return { rows: [] };
}

/** @type {(opening: { file: string, port: MessagePort }) => void} */
function serve({ file, port }) {
  /** @type {Connection | undefined} */
  let connection;
  port.on('message', (/** @type {SqliteRequest} */ request) => {
    try {
      port.postMessage(run((connection ??= new Connection(file)), request));
    } catch (error) {
      const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
      port.postMessage({ error: { message, code } });
    }
  });
}

parentPort?.on('message', serve);
