import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, PlainError } from '../lib/plain-error.ts';
import { copyRows } from '../store/copy-rows.ts';
import { openPostgres } from '../store/postgres.ts';
import { DATABASE_FILE, openSqlite } from '../store/sqlite.ts';

/** Leaves the data folder as it is. Returns the number of rows copied from each table. */
export async function copyToPostgres(folder: string, url: string): Promise<Map<string, number>> {
  if (!existsSync(join(folder, DATABASE_FILE))) {
    throw new PlainError(`There is no database in ${folder}. Name the data folder with --data.`);
  }
  const source = await openSqlite(folder);
  try {
    const target = await openPostgres(url);
    return await copyRows(source.db, target.db)
      .catch((error: unknown) => {
        throw new PlainError(`Nothing was copied: ${causeOf(error)}.`);
      })
      .finally(() => target.close());
  } finally {
    await source.close();
  }
}
