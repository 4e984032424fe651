import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

/** One row at most. Until it is written, each match's own `tick` says how far it has come. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('checkpoint')
    .addColumn('id', 'integer', key)
    .addColumn('ticks', 'text', required)
    .execute();
}
