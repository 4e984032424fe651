import { sql, type Kysely } from 'kysely';
import { flag, key, ofPlayer, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema.alterTable('players').addColumn('recovery_hash', 'text'),
    schema.createIndex('players_by_recovery').unique().on('players').column('recovery_hash'),
    schema.alterTable('matches').addColumn('is_quick', 'integer', flag),
    schema.alterTable('matches').addColumn('is_rated', 'integer', flag),
    schema.alterTable('matches').addColumn('series', 'text'),
    schema.alterTable('seats').addColumn('standby', 'text'),
    schema.alterTable('seats').addColumn('rating', 'text'),
    schema.createIndex('seats_by_player').on('seats').column('player_id'),
    schema
      .createTable('ratings')
      .addColumn('player_id', 'text', ofPlayer)
      .addColumn('game', 'text', required)
      .addColumn('rating', 'double precision', required)
      .addColumn('deviation', 'double precision', required)
      .addColumn('volatility', 'double precision', required)
      .addColumn('wins', 'integer', required)
      .addColumn('draws', 'integer', required)
      .addColumn('losses', 'integer', required)
      .addColumn('played_at', 'bigint', required)
      .addColumn('settled_until', 'bigint')
      .addPrimaryKeyConstraint('ratings_key', ['player_id', 'game']),
    schema.createIndex('ratings_by_value').on('ratings').columns(['game', 'rating']),
    schema
      .createIndex('settled_ratings_by_value')
      .on('ratings')
      .columns(['game', 'rating'])
      .where(sql.ref('settled_until'), 'is not', null),
    schema
      .createTable('queue')
      .addColumn('player_id', 'text', (column) => ofPlayer(column).primaryKey())
      .addColumn('game', 'text', required)
      .addColumn('rules_name', 'text', required)
      .addColumn('rules', 'text', required)
      .addColumn('best_of', 'integer', required)
      .addColumn('since', 'bigint', required),
    schema
      .createTable('chat')
      .addColumn('id', 'text', key)
      .addColumn('match_id', 'text', (column) =>
        column.references('matches.id').onDelete('cascade'),
      )
      .addColumn('player_id', 'text', ofPlayer)
      .addColumn('text', 'text', required)
      .addColumn('emote', 'text')
      .addColumn('sent_at', 'bigint', required),
    schema.createIndex('chat_by_room').on('chat').columns(['match_id', 'sent_at']),
    schema
      .createTable('loadouts')
      .addColumn('id', 'text', key)
      .addColumn('player_id', 'text', ofPlayer)
      .addColumn('game', 'text', required)
      .addColumn('rules_name', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('loadout', 'text', required)
      .addColumn('saved_at', 'bigint', required)
      .addUniqueConstraint('loadouts_by_name', ['player_id', 'game', 'name']),
  ];
  for (const step of steps) await step.execute();
}
