import { sql, type Kysely } from 'kysely';
import { flag, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('inputs')
    .addColumn('match_id', 'text', (column) =>
      column.notNull().references('matches.id').onDelete('cascade'),
    )
    .addColumn('tick', 'integer', required)
    .addColumn('inputs', 'text', required)
    .addPrimaryKeyConstraint('inputs_key', ['match_id', 'tick'])
    .execute();
  await schema.alterTable('matches').addColumn('is_relayed', 'integer', flag).execute();

  // A bot needs its level during the battle, and in a tournament its id does not show it.
  await schema.alterTable('seats').addColumn('bot_level', 'text').execute();
  await sql`update seats set bot_level = case player_id
    when 'house-bot-easy' then 'easy' when 'house-bot-hard' then 'hard' else 'normal' end
    where is_bot = 1`.execute(db);
}
