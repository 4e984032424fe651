import type { Kysely } from 'kysely';
import { flag, key, required } from './columns.ts';

/** `lease` and `checkpoint` stay, since nodes of the release before use them during an upgrade. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('shard_checkpoints')
    .addColumn('shard', 'integer', key)
    .addColumn('ticks', 'text', required)
    .addColumn('written_at', 'bigint', required)
    .addColumn('is_final', 'integer', flag)
    .execute();
  await schema
    .createTable('members')
    .addColumn('id', 'text', key)
    .addColumn('expires_at', 'bigint', required)
    .addColumn('takes_shards', 'integer', flag)
    .execute();
  await schema
    .createTable('claims')
    .addColumn('shard', 'integer', key)
    .addColumn('member_id', 'text', (column) =>
      required(column).references('members.id').onDelete('cascade'),
    )
    .execute();
}
