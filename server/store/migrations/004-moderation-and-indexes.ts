import { sql, type Kysely } from 'kysely';
import { flag, key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('players').addColumn('muted_until', 'bigint').execute();
  await schema.alterTable('players').addColumn('is_banned', 'integer', flag).execute();
  await schema
    .createTable('address_blocks')
    .addColumn('player_id', 'text', key)
    .addColumn('address', 'text', required)
    .addColumn('until', 'bigint', required)
    .execute();
  await schema.createIndex('chat_by_player').on('chat').column('player_id').execute();

  // Lets a player's history be read from an index on seats alone, newest first.
  await schema.alterTable('seats').addColumn('finished_at', 'bigint').execute();
  await sql`update seats set finished_at =
    (select ended_at from matches where id = match_id and phase = 'finished')`.execute(db);
  await schema.dropIndex('seats_by_player').execute();
  const byTime = ['player_id', 'finished_at', 'match_id'];
  await schema.createIndex('seats_by_time').on('seats').columns(byTime).execute();
  await schema
    .createIndex('rated_seats_by_time')
    .on('seats')
    .columns(byTime)
    .where(sql.ref('rating'), 'is not', null)
    .execute();
}
