import type { Database } from './schema.ts';

const NODE_ID = 'main';

export function writeHeartbeat(db: Database): Promise<unknown> {
  const beat = { heartbeat_at: Date.now() };
  return db
    .insertInto('nodes')
    .values({ id: NODE_ID, ...beat })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(beat))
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
