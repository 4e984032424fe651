import { chmodSync, closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PlainError } from '../lib/plain-error.ts';
import { connectSqlite, type Sqlite } from './libsql.ts';
import { BUSY_TIMEOUT_MS } from './sqlite.ts';

/** Attaches the file as `file`. libsql's `close` would leave it open, and `DETACH` does not. */
function withAttached(file: string, work: (sqlite: Sqlite) => void): void {
  const sqlite = connectSqlite(':memory:');
  try {
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    // As an absolute path, or SQLite would take a name such as `file:x` for a URI.
    sqlite.prepare('ATTACH ? AS file').run(resolve(file));
    try {
      work(sqlite);
    } finally {
      sqlite.exec('DETACH file');
    }
  } finally {
    sqlite.close();
  }
}

function requireValid(sqlite: Sqlite): void {
  const tables = sqlite
    .prepare("SELECT 1 FROM file.sqlite_master WHERE name IN ('kysely_migration', 'seats')")
    .all();
  if (tables.length < 2) throw new PlainError('it is not a Muster database');
  const report = JSON.stringify(sqlite.prepare('PRAGMA file.integrity_check(1)').raw().all());
  if (report !== '[["ok"]]') throw new PlainError('it is damaged');
}

function flush(path: string, mode = 'r+'): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Copies a consistent snapshot, even of a database in use. The target appears atomically. */
export function copyDatabase(source: string, target: string): void {
  const unfinished = `${resolve(target)}.${process.pid}.partial`;
  try {
    closeSync(openSync(unfinished, 'wx'));
    chmodSync(unfinished, 0o600);
    withAttached(source, (sqlite) => sqlite.prepare('VACUUM file INTO ?').run(unfinished));
    withAttached(unfinished, requireValid);
    flush(unfinished);
    renameSync(unfinished, target);
    if (process.platform !== 'win32') flush(dirname(target), 'r');
  } finally {
    rmSync(unfinished, { force: true });
  }
}
