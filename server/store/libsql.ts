import type Libsql from 'libsql';
import { PlainError } from '../lib/plain-error.ts';

export type Sqlite = Libsql.Database;

/** libsql is a native library, and has no build for some systems, such as Windows on ARM. */
const { default: Database } = await import('libsql').catch((error: unknown) => {
  const system = `${process.platform}-${process.arch}`;
  const advice =
    system === 'win32-arm64'
      ? 'libsql has no build for Windows on ARM. Use the x64 build of Node or WSL'
      : `libsql's build for ${system} is missing or does not run. Install again with optional packages`;
  throw new PlainError(`Cannot load SQLite: ${advice}, or use PostgreSQL with --database.`, {
    cause: error,
  });
});

export const connectSqlite = (file: string): Sqlite => new Database(file);
