import type { Kysely } from 'kysely';
import { flag, key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('is_solo', 'integer', flag).execute();
  await schema
    .createTable('scores')
    .addColumn('match_id', 'text', (column) =>
      key(column).references('matches.id').onDelete('cascade'),
    )
    .addColumn('game', 'text', required)
    .addColumn('rules_name', 'text', required)
    .addColumn('score', 'bigint', required)
    .addColumn('ticks', 'integer', required)
    .addColumn('ended_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('best_scores')
    .on('scores')
    .columns(['game', 'rules_name', 'score desc', 'ticks', 'ended_at'])
    .execute();
}
