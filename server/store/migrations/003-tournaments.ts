import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('tournaments')
    .addColumn('id', 'text', key)
    .addColumn('phase', 'text', required)
    .addColumn('player_ids', 'text', required)
    .addColumn('record', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema.alterTable('matches').addColumn('tournament_id', 'text').execute();
  await schema.alterTable('matches').addColumn('held_ms', 'bigint').execute();
}
