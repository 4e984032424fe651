import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { folderWith, released } from '../testing/released.ts';
import { scratchFolder, testServer } from '../testing/server.ts';
import { alwaysSubmit, STRONG, WEAK } from '../features/tournaments/testing/live-tournament.ts';
import { openSqlite } from './sqlite.ts';

test('a database in the first format is migrated, and its matches continue', async () => {
  const ids = JSON.parse(released('001.json'));
  const server = await testServer({ dataFolder: folderWith(released('001.sql')) });
  const bob = await server.connect({ token: ids.tokenOfSecondSeat });
  await bob.must('match:watch', { matchId: ids.running });
  expect(await server.match(ids.finished)).toMatchObject({
    tick: 8,
    outcome: { winner: 0 },
    setup: { armies: [NIKO, OLDO] },
  });
  expect((await server.match(ids.resigned)).outcome).toEqual({ winner: 1, reason: 'resign' });
  expect((await server.match(ids.forfeited)).outcome).toEqual({ winner: 0, reason: 'forfeit' });

  const { playerId } = (await server.match(ids.finished)).seats[0];
  const history = await server.read(`players/${playerId}/matches`);
  expect(history.matches.map(({ id }) => id)).toContain(ids.finished);
  await bob.must('match:submit', { matchId: ids.preparing, loadout: OLDO });
  expect(await bob.phase(ids.preparing, 'finished')).toMatchObject({
    private: true,
    setup: { armies: [NIKO, OLDO] },
  });
  expect(await bob.phase(ids.running, 'finished')).toMatchObject({
    tick: 500,
    outcome: { winner: null },
  });
});

test('a database with ratings, saved armies and a tournament in mid-series is migrated, and play continues', async () => {
  const {
    tournamentId,
    key,
    recoveryCodeOfAna: code,
    bob: bobsPlayer,
  } = JSON.parse(released('004.json'));
  const server = await testServer({ dataFolder: folderWith(released('004.sql')) });
  const { body: anasPlayer } = await server.call('POST', 'players/recover', null, { code });
  expect((await server.read('leaderboards/armies')).players.map(({ rating }) => rating)).toEqual([
    1662, 1338,
  ]);
  expect(await server.read('me/loadouts', anasPlayer)).toMatchObject([{ name: 'Mine' }]);

  const [ana, bob] = [await server.connect(anasPlayer), await server.connect(bobsPlayer)];
  expect((await bob.must('chat:watch', {})).messages).toMatchObject([
    { name: 'Ana', text: 'Hello' },
  ]);
  await bob.must('tournament:claim', { tournamentId, code: key });
  const { tournament } = await bob.must('tournament:resume', { tournamentId });
  expect(tournament).toMatchObject({ pairings: [{ wins: [1, 0] }, {}], log: { length: 1 } });
  alwaysSubmit(ana, STRONG);
  alwaysSubmit(bob, WEAK);
  await bob.until(() => bob.last('tournament').phase === 'finished');
  expect(bob.last('tournament').standings).toMatchObject([
    { name: 'Ana', wins: 2 },
    { name: 'Bob' },
  ]);
});

test('a database with live inputs, a solo score and a relayed match is migrated, and play continues', async () => {
  const { token, solo, relayed, live } = JSON.parse(released('007.json'));
  const server = await testServer({ dataFolder: folderWith(released('007.sql')) });
  const ana = await server.connect({ token });
  expect((await server.read('high-scores/bricks')).scores).toMatchObject([
    { matchId: solo, name: 'Ana', outcome: { scores: [10], details: { level: 1 } } },
  ]);
  expect((await server.match(solo)).view.boards).toMatchObject([{ score: 10 }]);
  expect(await server.match(relayed)).toMatchObject({
    relayed: true,
    outcome: { winner: 0 },
    view: { units: { length: 1 } },
  });
  expect((await ana.tick(live, 11)).view).toMatchObject({
    seq: 4,
    units: expect.arrayContaining([expect.arrayContaining(['3'])]),
  });
  expect((await ana.phase(live, 'finished')).tick).toBe(100);
});

test('a database from a newer version is refused', async () => {
  const folder = folderWith(
    `${released('001.sql')} INSERT INTO kysely_migration VALUES ('999-later', '2999');`,
  );
  await expect(openSqlite(folder)).rejects.toThrow('a newer Muster wrote it');
});

test('a migration that fails half-way leaves nothing behind', async () => {
  const folder = folderWith('CREATE TABLE nodes (in_the_way text)');
  await expect(openSqlite(folder)).rejects.toThrow('already exists');
  const sqlite = new Sqlite(join(folder, 'muster.db'));
  expect(sqlite.prepare("SELECT name FROM sqlite_master WHERE name = 'players'").all()).toEqual([]);
  sqlite.close();
});

test('an unfinished match of a newer game version stops the start with a plain message', async () => {
  const dataFolder = folderWith(`${released('001.sql')} UPDATE matches SET game_version = 9;`);
  await expect(testServer({ dataFolder })).rejects.toThrow('armies version 9, which needs a newer');
});

async function openScratch() {
  const dataFolder = scratchFolder();
  const { db, close } = await openSqlite(dataFolder);
  onTestFinished(close);
  const insert = (id, target = db) =>
    target.insertInto('nodes').values({ id, heartbeat_at: 0 }).execute();
  const ids = async () => (await db.selectFrom('nodes').select('id').execute()).map(({ id }) => id);
  return { db, dataFolder, insert, ids };
}

test('the event loop turns while a query runs', async () => {
  const { db } = await openScratch();
  const slow = sql`with recursive n(i) as (select 1 union all select i + 1 from n limit 1000000)
    select count(*) from n`.execute(db);
  expect(await Promise.race([slow, nextTurn('a turn')])).toBe('a turn');
  await slow;
});

test("nobody reads or joins another caller's transaction", async () => {
  const { db, insert, ids } = await openScratch();
  let others;
  const undone = db.transaction().execute(async (transaction) => {
    await insert('undone', transaction);
    others = Promise.all([ids(), insert('kept')]);
    await insert('undone', transaction);
  });
  await expect(undone).rejects.toMatchObject({ code: 'SQLITE_CONSTRAINT_PRIMARYKEY' });
  expect((await others)[0]).toEqual([]);
  expect(await ids()).toEqual(['kept']);
});

test('a single statement that met a locked database commits once the lock is gone', async () => {
  const { dataFolder, insert } = await openScratch();
  const rival = new Sqlite(join(dataFolder, 'muster.db'));
  rival.exec('BEGIN IMMEDIATE');
  await expect(insert('a')).rejects.toMatchObject({
    code: 'SQLITE_BUSY',
    message: 'database is locked',
  });
  rival.exec('ROLLBACK');
  await insert('a');
  expect(rival.prepare('SELECT id FROM nodes').all()).toEqual([{ id: 'a' }]);
  rival.close();
});
