import type { Kysely } from 'kysely';
import { flag, key, required } from './columns.ts';

interface Tables {
  tournaments: {
    id: string;
    phase: string;
    record: string;
    created_at: number;
    played_at: number;
    is_listed: number;
  };
}

async function listFinishedTournaments(db: Kysely<Tables>): Promise<void> {
  const finished = db.selectFrom('tournaments').where('phase', '=', 'finished');
  // One at a time, since a record can be large.
  for (const { id } of await finished.select('id').execute()) {
    const { record } = await finished
      .select('record')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const { terms } = JSON.parse(record) as { terms: { private: boolean } };
    if (!terms.private)
      await db.updateTable('tournaments').set({ is_listed: 1 }).where('id', '=', id).execute();
  }
}

export async function up(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('seasons')
    .addColumn('id', 'text', key)
    .addColumn('player_ids', 'text', required)
    .addColumn('record', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema.alterTable('tournaments').addColumn('season_id', 'text').execute();
  await schema.alterTable('tournaments').addColumn('is_listed', 'integer', flag).execute();
  await schema
    .alterTable('tournaments')
    .addColumn('played_at', 'bigint', (column) => required(column).defaultTo(0))
    .execute();
  await db
    .updateTable('tournaments')
    .set((eb) => ({ played_at: eb.ref('created_at') }))
    .execute();
  await listFinishedTournaments(db);
  await schema.createIndex('tournaments_by_season').on('tournaments').column('season_id').execute();
  await schema
    .createIndex('tournaments_listed')
    .on('tournaments')
    .columns(['is_listed', 'played_at', 'id'])
    .execute();
}
