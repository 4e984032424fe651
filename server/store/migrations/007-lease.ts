import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

/** One row at most, and none on SQLite, where the folder's lock keeps other servers out. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('lease')
    .addColumn('id', 'integer', key)
    .addColumn('cluster_id', 'text', required)
    .addColumn('owner', 'text')
    .addColumn('epoch', 'integer', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
}
