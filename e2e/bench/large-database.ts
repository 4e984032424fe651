import { join } from 'node:path';
import Sqlite from 'libsql';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { serve } from '../support/muster.ts';

const MATCHES_PER_PLAYER = 10;

const columnsOf = (sqlite, table) =>
  sqlite
    .prepare(`SELECT name FROM pragma_table_info('${table}')`)
    .all()
    .map(({ name }) => name);

/** Copies rows of a table, with some columns worked out from the copy's number `n`. */
function multiply(sqlite, table, where, count, changes) {
  const columns = columnsOf(sqlite, table).map((name) => changes[name] ?? `model.${name}`);
  sqlite.exec(`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count}),
    model AS MATERIALIZED (SELECT * FROM ${table} WHERE ${where})
    INSERT INTO ${table} SELECT ${columns} FROM copies, model`);
}

/**
 * Fills a data folder with copies of one real rated match. The players grow with the matches, and
 * so does the history of `p1`, who plays in every tenth.
 */
export async function fillDatabase(data, matches) {
  const server = await serve(data);
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const matchId = await server.quickMatch(ana, bob);
  await ana.must('match:submit', { matchId, loadout: { units: NIKO.units.slice(0, 1) } });
  await bob.must('match:submit', { matchId, loadout: OLDO });
  await ana.tick(matchId, 1);
  await bob.must('match:leave', { matchId });
  await server.kill('SIGTERM');

  const players = matches / MATCHES_PER_PLAYER;
  const sqlite = new Sqlite(join(data, 'muster.db'));
  sqlite.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN');
  // Scattered, like real ids.
  const id = "printf('%012x', n * 2654435761 % 4294967296)";
  multiply(sqlite, 'players', `id = '${ana.player.id}'`, players, {
    id: "'p' || n",
    token_hash: "'hash' || n",
  });
  multiply(sqlite, 'ratings', `player_id = '${ana.player.id}'`, players, {
    player_id: "'p' || n",
    rating: '1000 + n * 7919 % 100000 / 100.0',
    settled_until: 'CASE WHEN n % 5 = 0 THEN 9000000000000 END',
  });
  multiply(sqlite, 'matches', `id = '${matchId}'`, matches, { id, ended_at: 'model.ended_at - n' });
  multiply(sqlite, 'seats', `match_id = '${matchId}'`, matches, {
    match_id: id,
    player_id: `'p' || CASE WHEN seat = 0 AND n % 10 = 0 THEN 1 ELSE 2 + (n * 2 + seat) % ${players - 1} END`,
    finished_at: 'model.finished_at - n',
  });
  sqlite.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  sqlite.close();
}
