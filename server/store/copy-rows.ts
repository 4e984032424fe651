import { sql } from 'kysely';
import { PlainError } from '../lib/plain-error.ts';
import { lockCluster } from './member-store.ts';
import type { Database, Tables } from './schema.ts';

type Copied = Exclude<keyof Tables, 'lease' | 'members' | 'claims'>;

/** In foreign-key order. Typed as a record, so that the compiler reports a missing table. */
const TABLES = Object.keys({
  ...{ players: 0, matches: 0, seats: 0, inputs: 0, scores: 0, ratings: 0, queue: 0, chat: 0 },
  ...{ loadouts: 0, drafts: 0, tournaments: 0, address_blocks: 0, nodes: 0, checkpoint: 0 },
  ...{ puzzles: 0, puzzle_progress: 0, predictions: 0, seasons: 0 },
  ...{ compacted_inputs: 0, final_views: 0, shard_checkpoints: 0 },
} satisfies Record<Copied, 0>) as Copied[];

const ROWS_AT_A_TIME = 500;

/** libsql reads a blob as an `ArrayBuffer`, which pg would store as the JSON `{}`. */
const forPostgres = ([column, value]: [string, unknown]): [string, unknown] => [
  column,
  value instanceof ArrayBuffer ? Buffer.from(value) : value,
];

async function copyTable(sqlite: Database, postgres: Database, table: Copied): Promise<number> {
  for (let [count, after] = [0, 0]; ;) {
    const { rows } = await sql<{
      rowid: number;
    }>`select rowid as ${sql.id('rowid')}, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_AT_A_TIME}`.execute(sqlite);
    if (rows.length === 0) return count;
    const values = rows.map(({ rowid, ...columns }) => {
      after = rowid;
      return Object.fromEntries(Object.entries(columns).map(forPostgres));
    });
    await postgres.insertInto(table).values(values).execute();
    count += rows.length;
  }
}

/** Copies every row into an empty database, in one transaction. Returns each table's row count. */
export function copyRows(sqlite: Database, postgres: Database): Promise<Map<Copied, number>> {
  return postgres.transaction().execute(async (transaction) => {
    if (!(await lockCluster(transaction))) {
      throw new PlainError('a server is using the database; stop it first');
    }
    for (const table of ['players', 'matches', 'tournaments'] as const) {
      if (await transaction.selectFrom(table).select('id').limit(1).executeTakeFirst()) {
        throw new PlainError(`the database holds ${table} already; make an empty one`);
      }
    }
    for (const table of ['nodes', 'checkpoint', 'shard_checkpoints'] as const)
      await transaction.deleteFrom(table).execute();
    const counts = new Map<Copied, number>();
    for (const table of TABLES) counts.set(table, await copyTable(sqlite, transaction, table));
    return counts;
  });
}
