import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('turn', 'integer').execute();
  await schema.alterTable('seats').addColumn('decision', 'text').execute();
  await schema
    .alterTable('seats')
    .addColumn('missed_turns', 'integer', (column) => required(column).defaultTo(0))
    .execute();
}
