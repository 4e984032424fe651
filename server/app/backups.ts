import { closeSync, existsSync, lchownSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, PlainError } from '../lib/plain-error.ts';
import { copyDatabase } from '../store/copy-database.ts';
import { DATABASE_FILE, lockDataFolder } from '../store/sqlite.ts';

/** Root may run this for a service of another user, who must still be able to open the files. */
function giveToOwnerOf(folder: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(folder);
  for (const name of readdirSync(folder)) {
    if (name.startsWith('muster.')) lchownSync(join(folder, name), uid, gid);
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
    copyDatabase(database, file);
  } catch (error) {
    throw new PlainError(`Cannot back up ${database} to ${file}: ${explain(error)}.`);
  }
}

export function restore(file: string, folder: string): void {
  const database = join(folder, DATABASE_FILE);
  try {
    // Opening a file that is missing would create it.
    closeSync(openSync(file, 'r'));
    const lock = lockDataFolder(folder);
    try {
      if (['', '-wal'].some((suffix) => existsSync(database + suffix))) {
        throw new PlainError(
          `the folder holds a database already; move muster.db and muster.db-wal away, or choose another folder with --data`,
        );
      }
      copyDatabase(file, database);
      giveToOwnerOf(folder);
    } finally {
      lock.close();
    }
  } catch (error) {
    throw new PlainError(`Cannot restore ${file} into ${folder}: ${explain(error)}.`);
  }
}
