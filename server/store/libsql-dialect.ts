import { SqliteAdapter, SqliteDialect, SqliteDriver, type Driver } from 'kysely';
import type Sqlite from 'libsql';

/** By default Kysely migrates SQLite outside a transaction, so a crash could leave half of it. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * libsql never resets a prepared statement that met a locked database, and from then on nothing
 * commits. So the lock is taken first, by `exec`, and every write must be in a transaction.
 */
class LockFirstDriver extends SqliteDriver {
  constructor(private readonly database: Sqlite.Database) {
    super({ database });
  }

  override beginTransaction(): Promise<void> {
    this.database.exec('BEGIN IMMEDIATE');
    return Promise.resolve();
  }

  /** SQLite rolls back by itself on a full disk, and a second rollback would hide that error. */
  override rollbackTransaction(): Promise<void> {
    if (this.database.inTransaction) this.database.exec('ROLLBACK');
    return Promise.resolve();
  }
}

export class LibsqlDialect extends SqliteDialect {
  constructor(private readonly database: Sqlite.Database) {
    super({ database });
  }

  override createDriver(): Driver {
    return new LockFirstDriver(this.database);
  }

  override createAdapter(): SqliteAdapter {
    return new AtomicMigrationsAdapter();
  }
}
