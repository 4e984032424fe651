import type { Kysely } from 'kysely';

/** For the operator's list of recent messages, which spans all rooms. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex('chat_by_time').on('chat').column('sent_at').execute();
}
