import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely } from 'kysely';
import type { Log } from '../lib/log.ts';
import { causeOf, codeOf, PlainError } from '../lib/plain-error.ts';
import { libsqlDialect } from './libsql-dialect.ts';
import { connectSqlite, type Sqlite } from './libsql.ts';
import { migrate } from './migrations/migrate.ts';
import type { OpenDatabase, Tables } from './schema.ts';
import { SqliteThread } from './sqlite-thread.ts';

export const DATABASE_FILE = 'muster.db';

/** How long to wait for another program's lock on the database. */
export const BUSY_TIMEOUT_MS = 5000;

/** Node's `recursive` option hangs if a parent exists but allows no subfolders, as in /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  mkdirSync(folder);
}

/**
 * Creates the folder if needed, and keeps other Muster processes out until the lock is closed. The
 * system releases the lock when the process dies, so a killed server leaves none behind.
 */
export function lockDataFolder(folder: string): Sqlite {
  makeFolder(folder);
  accessSync(`${folder}/`, constants.W_OK);
  const lock = connectSqlite(join(folder, 'muster.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    throw codeOf(error) === 'SQLITE_BUSY' ? new PlainError('another Muster is using it') : error;
  }
}

/**
 * libsql keeps a file open until its statements have been garbage-collected, so SQLite never gets
 * to move the write-ahead log into the database, as it would on closing. False if that failed.
 */
async function emptyWal(thread: SqliteThread): Promise<boolean> {
  try {
    await thread.request('script', `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    const { rows } = await thread.request('query', 'PRAGMA wal_checkpoint(TRUNCATE)', []);
    if ((rows as { busy: number }[])[0]?.busy !== 0) return false;
  } catch {
    return false;
  }
  try {
    await thread.request('script', 'PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE');
  } catch {
    // Another program has the database open, so the empty log stays.
  }
  return true;
}

/** It waits for a backup's lock only at startup. Later, waiting would hold up every other query. */
const SETTINGS = `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = WAL;
  PRAGMA busy_timeout = 0; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`;

async function open(folder: string, log?: Log): Promise<OpenDatabase> {
  const file = join(folder, DATABASE_FILE);
  const lock = lockDataFolder(folder);
  const thread = new SqliteThread(file);
  const release = (): Promise<void> => thread.close().finally(() => lock.close());
  try {
    if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
    await thread.request('script', SETTINGS);
    const db = new Kysely<Tables>({ dialect: libsqlDialect(thread) });
    const close = async (): Promise<void> => {
      await db.destroy();
      if (!(await emptyWal(thread)))
        log?.warn({}, 'the last changes are in muster.db-wal; keep it with muster.db');
      await release();
    };
    await migrate(db);
    return { db, close };
  } catch (error) {
    // Closing fails too if the file never opened.
    await release().catch(() => undefined);
    throw error;
  }
}

export function dataFolderError(folder: string, error: unknown): PlainError {
  const isFull = /^(ENOSPC|EDQUOT|SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE))$/.test(codeOf(error));
  const advice = isFull ? 'Make room, or move the whole folder' : 'Choose another with --data';
  return new PlainError(`Cannot use the data folder ${folder}: ${causeOf(error)}. ${advice}.`);
}

export async function openSqlite(folder: string, log?: Log): Promise<OpenDatabase> {
  try {
    return await open(folder, log);
  } catch (error) {
    throw dataFolderError(folder, error);
  }
}
