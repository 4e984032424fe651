import { Migrator, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import { PlainError } from '../plain-error.ts';
import type { Database } from './schema.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();

async function createFirstTables({ schema }: Kysely<unknown>): Promise<void> {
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

/** A released migration is never edited: a change is a new entry. */
const MIGRATIONS: Record<string, Migration> = {
  '001-players-and-matches': { up: createFirstTables },
};

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new PlainError('a newer Muster wrote it');
  }
  throw error instanceof Error ? error : new Error('a migration failed', { cause: error });
}
