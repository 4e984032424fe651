import type { Database } from './schema.ts';

/** The current tick of each running battle. */
export type Ticks = [matchId: string, tick: number][];

/** All in one row: a row for each match would rewrite megabytes of pages every second. */
export function writeCheckpoint(db: Database, ticks: Ticks): Promise<unknown> {
  const columns = { ticks: JSON.stringify(ticks) };
  return db
    .insertInto('checkpoint')
    .values({ id: 1, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}

export async function readCheckpoint(db: Database): Promise<Map<string, number>> {
  const row = await db.selectFrom('checkpoint').select('ticks').executeTakeFirst();
  return new Map(row ? (JSON.parse(row.ticks) as Ticks) : []);
}
