import type { Database } from './schema.ts';

/** `main` is that of a release without shards, which had one for tournaments and matches alike. */
type Source = 'tournaments' | 'main';

export function writeHeartbeat(db: Database): Promise<unknown> {
  const columns = { heartbeat_at: Date.now() };
  return db
    .insertInto('nodes')
    .values({ id: 'tournaments' satisfies Source, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}

/** The last moment at which a server is known to have been working. */
export async function readHeartbeat(db: Database, source: Source): Promise<number | undefined> {
  const row = await db.selectFrom('nodes').selectAll().where('id', '=', source).executeTakeFirst();
  return row?.heartbeat_at;
}
