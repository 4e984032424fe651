import { chmodSync, closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'libsql';
import { PlainError } from '../plain-error.ts';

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

/** One moment of a database that may be in use. The target appears whole or not at all. */
export function copyDatabase(source: string, target: string): void {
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
