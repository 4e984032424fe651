import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely } from 'kysely';
import Sqlite from 'libsql';
import { causeOf, codeOf, PlainError } from '../plain-error.ts';
import { LibsqlDialect } from './libsql-dialect.ts';
import { migrate } from './migrations/migrate.ts';
import type { OpenDatabase, Tables } from './schema.ts';

export const DATABASE_FILE = 'muster.db';

/** Node's own `recursive` never returns where a parent exists but refuses children, as in /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  mkdirSync(folder);
}

/** The system drops this lock when the process dies, so a killed server leaves none behind. */
function lockFolder(folder: string): Sqlite.Database {
  const lock = new Sqlite(join(folder, 'muster.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    throw codeOf(error) === 'SQLITE_BUSY' ? new PlainError('another Muster is using it') : error;
  }
}

/** Makes the folder if need be, and keeps every other Muster out until the lock is closed. */
export function holdFolder(folder: string): Sqlite.Database {
  makeFolder(folder);
  accessSync(`${folder}/`, constants.W_OK);
  return lockFolder(folder);
}

async function open(folder: string): Promise<OpenDatabase> {
  const lock = holdFolder(folder);
  try {
    const file = join(folder, DATABASE_FILE);
    if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
    const sqlite = new Sqlite(file);
    sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    const db = new Kysely<Tables>({ dialect: new LibsqlDialect(sqlite) });
    await migrate(db);
    return { db, close: () => db.destroy().finally(() => lock.close()) };
  } catch (error) {
    lock.close();
    throw error;
  }
}

export async function openSqlite(folder: string): Promise<OpenDatabase> {
  try {
    return await open(folder);
  } catch (error) {
    const cause = causeOf(error);
    throw new PlainError(
      `Cannot use the data folder ${folder}: ${cause}. Choose another with --data.`,
    );
  }
}
