import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { scratchFolder } from './server.ts';

/** A file that a release wrote: a database as SQL, or the ids and answers that go with it. */
export const released = (name) =>
  readFileSync(new URL(`../store/released/${name}`, import.meta.url), 'utf8');

/** A data folder whose database is made by this SQL. */
export function folderWith(sql) {
  const folder = scratchFolder();
  const sqlite = new Sqlite(join(folder, 'muster.db'));
  sqlite.exec(sql);
  sqlite.close();
  return folder;
}
