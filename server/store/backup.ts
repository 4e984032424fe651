import { chmodSync, closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { causeOf, codeOf, PlainError } from '../plain-error.ts';
import { DATABASE_FILE, holdFolder } from './sqlite.ts';

const BUSY_TIMEOUT_MS = 5000;

function using(file: string, work: (sqlite: Sqlite.Database) => void): void {
  const sqlite = new Sqlite(file);
  try {
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    work(sqlite);
  } finally {
    sqlite.close();
  }
}

function requireSound(sqlite: Sqlite.Database): void {
  const tables = sqlite
    .prepare("SELECT 1 FROM sqlite_master WHERE name IN ('kysely_migration', 'seats')")
    .all();
  if (tables.length < 2) throw new PlainError('it is not a Muster database');
  const verdict = JSON.stringify(sqlite.prepare('PRAGMA integrity_check(1)').raw().all());
  if (verdict !== '[["ok"]]') throw new PlainError('it is damaged');
}

/** One moment of a database that may be in use. The target appears whole or not at all. */
function copy(source: string, target: string): void {
  const unfinished = `${target}.${process.pid}.partial`;
  try {
    closeSync(openSync(unfinished, 'wx'));
    chmodSync(unfinished, 0o600);
    using(source, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(unfinished));
    using(unfinished, requireSound);
    const descriptor = openSync(unfinished, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(unfinished, target);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

function explain(error: unknown): string {
  const code = codeOf(error);
  if (code === 'SQLITE_NOTADB') return 'it is not a Muster database';
  return code.startsWith('SQLITE_CORRUPT') ? 'it is damaged' : causeOf(error);
}

export function backUp(folder: string, file: string): void {
  const database = join(folder, DATABASE_FILE);
  if (!existsSync(database))
    throw new PlainError(`There is no database in ${folder}. Name the data folder with --data.`);
  if (existsSync(file)) throw new PlainError(`${file} exists already. Choose another name.`);
  try {
    copy(database, file);
  } catch (error) {
    throw new PlainError(`Cannot back up to ${file}: ${explain(error)}.`);
  }
}

export function restore(file: string, folder: string): void {
  const database = join(folder, DATABASE_FILE);
  try {
    // Opening a file that is missing would create it.
    closeSync(openSync(file, 'r'));
    const lock = holdFolder(folder);
    try {
      if (['', '-wal'].some((suffix) => existsSync(database + suffix))) {
        throw new PlainError(
          `${folder} holds a database already; move it away, or choose another folder with --data`,
        );
      }
      copy(file, database);
    } finally {
      lock.close();
    }
  } catch (error) {
    throw new PlainError(`Cannot restore ${file}: ${explain(error)}.`);
  }
}
