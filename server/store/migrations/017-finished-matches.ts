import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { key, required } from './columns.ts';

const ofMatch = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  key(column).references('matches.id').onDelete('cascade');

/** The running server fills both for earlier matches. SQLite keeps a `bytea` as a blob. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('final_views')
    .addColumn('match_id', 'text', ofMatch)
    .addColumn('deflated', 'bytea', required)
    .execute();
  await schema
    .createTable('compacted_inputs')
    .addColumn('match_id', 'text', ofMatch)
    .addColumn('deflated', 'bytea', required)
    .execute();
}
