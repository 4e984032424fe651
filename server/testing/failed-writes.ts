// What a group commit must do on every database.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GroupCommit } from '../store/group-commit.ts';

const insert = (id) => (db) => db.insertInto('nodes').values({ id, heartbeat_at: 0 }).execute();

const statusesOf = async (commits, writes) =>
  (await Promise.allSettled(writes.map((write) => commits.add(write)))).map(({ status }) => status);

const idsIn = async (db) =>
  (await db.selectFrom('nodes').select('id').orderBy('id').execute()).map(({ id }) => id);

export function testFailedWrites(openDatabase) {
  test('writes that fail leave nothing, and the others of their group are stored', async () => {
    const db = await openDatabase();
    const commits = new GroupCommit(db, insert('fence'));
    const undone = [];
    commits.on('failed', (_, isUndone) => undone.push(isUndone));
    const clash = (id) => (transaction) =>
      insert(id)(transaction).then(() => insert('a')(transaction));
    const bug = (transaction) =>
      insert('z')(transaction).then(() => Promise.reject(new TypeError()));
    expect(
      await statusesOf(commits, [
        insert('a'),
        clash('x'),
        insert('b'),
        clash('y'),
        bug,
        insert('c'),
      ]),
    ).toEqual(['fulfilled', 'rejected', 'fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect(await idsIn(db)).toEqual(['a', 'b', 'c', 'fence']);
    expect(undone).toEqual([true, true, true]);
  });

  test('the rows of a group share a statement, in which the last row of a key counts', async () => {
    const db = await openDatabase();
    const commits = new GroupCommit(db);
    const statements = [];
    const insertAll = (target, ids) => {
      statements.push(ids);
      return target
        .insertInto('nodes')
        .values(ids.map((id) => ({ id, heartbeat_at: 0 })))
        .execute();
    };
    const add = (id) => commits.addRow(insertAll, id.toLowerCase(), id);
    await Promise.all([...'Aba'].map(add));
    // Rows fail together, alone in their group or beside another write.
    await expect(Promise.any([...'ca'].map(add))).rejects.toThrow();
    await Promise.any([add('d'), add('b'), commits.add(insert('e'))]);
    expect(statements.map((ids) => ids.join(''))).toEqual(['ab', 'ca', 'db']);
    expect(await idsIn(db)).toEqual(['a', 'b', 'e']);
  });

  test('a row waits only for the write under way, and the rest of that group keep their order', async () => {
    const db = await openDatabase();
    const commits = new GroupCommit(db);
    const stored = [];
    const add = (id, write = insert(id)) => commits.add(write).then(() => stored.push(id));
    let late;
    const slow = async () => {
      const row = commits.addRow((target, [id]) => insert(id)(target), 'key', 'row');
      late = [add('d'), row.then(() => stored.push('row'))];
      await sleep(10);
    };
    await Promise.all([add('slow', slow), add('b'), add('c')]);
    await Promise.all(late);
    expect(stored).toEqual(['slow', 'row', 'b', 'c', 'd']);
    expect(await idsIn(db)).toEqual(['b', 'c', 'd', 'row']);
  });

  test.each([
    ['every write is good', [insert('a'), insert('b')]],
    ['a write has failed', [insert('a'), insert('a'), insert('b')]],
  ])(
    'a fence that refuses stops the whole group, and is asked once, when %s',
    async (_, writes) => {
      const db = await openDatabase();
      const refusals = [];
      const commits = new GroupCommit(db, () => {
        refusals.push(new Error('another node has taken over'));
        return Promise.reject(refusals.at(-1));
      });
      const failures = [];
      commits.on('failed', (...failure) => failures.push(failure));
      expect(await statusesOf(commits, writes)).toEqual(writes.map(() => 'rejected'));
      expect(await idsIn(db)).toEqual([]);
      expect(refusals).toHaveLength(1);
      expect(failures).toEqual([[refusals[0], false]]);
    },
  );
}
