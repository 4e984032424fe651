import type { Kysely } from 'kysely';
import { flag, ofPlayer, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('start_gate', 'text').execute();
  await schema.alterTable('seats').addColumn('has_acted', 'integer', flag).execute();
  await schema
    .createTable('predictions')
    .addColumn('tournament_id', 'text', (column) =>
      required(column).references('tournaments.id').onDelete('cascade'),
    )
    .addColumn('pairing_id', 'text', required)
    .addColumn('player_id', 'text', ofPlayer)
    .addColumn('winner', 'integer', required)
    .addColumn('loser', 'integer', required)
    .addColumn('made_at', 'bigint', required)
    .addPrimaryKeyConstraint('predictions_key', ['tournament_id', 'pairing_id', 'player_id'])
    .execute();
  await schema.createIndex('predictions_by_player').on('predictions').column('player_id').execute();
}
