import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { testFailedWrites } from '../testing/failed-writes.ts';
import { scratchFolder } from '../testing/server.ts';
import { GroupCommit } from './group-commit.ts';
import { openSqlite } from './sqlite.ts';

async function openDatabase() {
  const { db, close } = await openSqlite(scratchFolder());
  onTestFinished(close);
  return db;
}

testFailedWrites(openDatabase);

test('no write runs outside the transaction after SQLite has rolled all of it back', async () => {
  const db = await openDatabase();
  const commits = new GroupCommit(db, () => Promise.resolve());
  // It ends the transaction as a full disk does.
  const insert = (id) => (transaction) =>
    sql`insert or rollback into nodes (id, heartbeat_at) values (${id}, 0)`.execute(transaction);
  const results = await Promise.allSettled([...'aaab'].map((id) => commits.add(insert(id))));
  expect(results.map(({ reason }) => reason.code)).toEqual(
    Array(4).fill('SQLITE_CONSTRAINT_PRIMARYKEY'),
  );
  expect(await db.selectFrom('nodes').selectAll().execute()).toEqual([]);
});

test('after a failed commit, the check makes a real write and leaves nothing of it', async () => {
  const db = await openDatabase();
  const commits = new GroupCommit(db);
  await sql`create trigger no_room before insert on nodes begin select raise(abort, 'no room'); end`.execute(
    db,
  );
  await commits.check();
  await expect(commits.add(() => Promise.reject(new Error('failed')))).rejects.toThrow();
  await expect(commits.check()).rejects.toThrow('no room');
  await sql`drop trigger no_room`.execute(db);
  await commits.check();
  expect(await db.selectFrom('nodes').selectAll().execute()).toEqual([]);
});
