import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  lchownSync,
  readdirSync,
  statSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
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

function flush(path: string, mode = 'r+'): void {
  const descriptor = openSync(path, mode);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Root may do this for a service that runs as another user, who must be able to open the files. */
function giveToOwnerOf(folder: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(folder);
  for (const name of readdirSync(folder)) {
    if (name.startsWith('muster.')) lchownSync(join(folder, name), uid, gid);
  }
}

/** One moment of a database that may be in use. The target appears whole or not at all. */
function copy(source: string, target: string): void {
  const unfinished = `${target}.${process.pid}.partial`;
  try {
    closeSync(openSync(unfinished, 'wx'));
    chmodSync(unfinished, 0o600);
    using(source, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(unfinished));
    using(unfinished, requireSound);
    flush(unfinished);
    renameSync(unfinished, target);
    if (process.platform !== 'win32') flush(dirname(target), 'r');
  } finally {
    rmSync(unfinished, { force: true });
  }
}

function explain(error: unknown): string {
  const code = codeOf(error);
  if (code === 'SQLITE_NOTADB') return 'it is not a Muster database';
  if (causeOf(error).startsWith('another Muster'))
    return 'a server is using that folder; stop it first';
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
          `the folder holds a database already; move muster.db and muster.db-wal away, or choose another folder with --data`,
        );
      }
      copy(file, database);
      giveToOwnerOf(folder);
    } finally {
      lock.close();
    }
  } catch (error) {
    throw new PlainError(`Cannot restore ${file} into ${folder}: ${explain(error)}.`);
  }
}
