import type { Kysely } from 'kysely';
import { ofPlayer, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('drafts')
    .addColumn('player_id', 'text', ofPlayer)
    .addColumn('rules_key', 'text', required)
    .addColumn('loadout', 'text', required)
    .addColumn('saved_at', 'bigint', required)
    .addPrimaryKeyConstraint('drafts_key', ['player_id', 'rules_key'])
    .execute();
}
