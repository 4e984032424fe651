import type { Database } from './schema.ts';

const NODE_ID = 'main';

export function writeHeartbeat(db: Database): Promise<unknown> {
  const columns = { heartbeat_at: Date.now() };
  return db
    .insertInto('nodes')
    .values({ id: NODE_ID, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}

export async function readHeartbeat(db: Database): Promise<number | undefined> {
  const node = await db
    .selectFrom('nodes')
    .selectAll()
    .where('id', '=', NODE_ID)
    .executeTakeFirst();
  return node?.heartbeat_at;
}
