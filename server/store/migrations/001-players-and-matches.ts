import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('players')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema
    .createTable('matches')
    .addColumn('id', 'text', key)
    .addColumn('game', 'text', required)
    .addColumn('game_version', 'integer', required)
    .addColumn('rules_name', 'text', required)
    .addColumn('rules', 'text', required)
    .addColumn('seed', 'text', required)
    .addColumn('phase', 'text', required)
    .addColumn('invite', 'text')
    .addColumn('reserved_for', 'text')
    .addColumn('is_open', 'integer', required)
    .addColumn('tick_ms', 'integer')
    .addColumn('prepare_ms', 'integer', required)
    .addColumn('deadline', 'bigint')
    .addColumn('tick', 'integer', required)
    .addColumn('outcome', 'text')
    .addColumn('concession', 'text')
    .addColumn('abort_reason', 'text')
    .addColumn('rematch_id', 'text')
    .addColumn('created_at', 'bigint', required)
    .addColumn('ended_at', 'bigint')
    .execute();
  await schema
    .createIndex('matches_by_phase')
    .on('matches')
    .columns(['phase', 'ended_at'])
    .execute();
  await schema
    .createTable('seats')
    .addColumn('match_id', 'text', (column) =>
      column.notNull().references('matches.id').onDelete('cascade'),
    )
    .addColumn('seat', 'integer', required)
    .addColumn('player_id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('is_bot', 'integer', required)
    .addColumn('loadout', 'text')
    .addPrimaryKeyConstraint('seats_key', ['match_id', 'seat'])
    .execute();
  await schema
    .createTable('nodes')
    .addColumn('id', 'text', key)
    .addColumn('heartbeat_at', 'bigint', required)
    .execute();
}
