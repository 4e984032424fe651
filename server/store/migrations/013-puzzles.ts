import type { Kysely } from 'kysely';
import { key, ofPlayer, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('puzzles')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', (column) => column.references('players.id').onDelete('cascade'))
    .addColumn('puzzle', 'text', required)
    .execute();
  await schema.createIndex('puzzles_by_player').on('puzzles').column('player_id').execute();
  await schema
    .createTable('puzzle_progress')
    .addColumn('player_id', 'text', ofPlayer)
    .addColumn('puzzle_id', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('first_stars', 'text', required)
    .addColumn('last_army', 'text', required)
    .addColumn('best_cost', 'integer')
    .addColumn('best_attempts', 'integer')
    .addColumn('best_army', 'text')
    .addColumn('best_at', 'bigint')
    .addPrimaryKeyConstraint('puzzle_progress_key', ['player_id', 'puzzle_id'])
    .execute();
  await schema
    .createIndex('puzzle_progress_by_result')
    .on('puzzle_progress')
    .columns(['puzzle_id', 'best_cost', 'best_attempts', 'best_at'])
    .execute();
}
