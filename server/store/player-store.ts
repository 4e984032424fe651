import type { Player } from '../../shared/protocol/http.ts';
import type { Database } from './schema.ts';

export class PlayerStore {
  constructor(private readonly db: Database) {}

  async add({ id, name }: Player, tokenHash: string): Promise<void> {
    const row = { id, name, token_hash: tokenHash, created_at: Date.now() };
    await this.db.transaction().execute((db) => db.insertInto('players').values(row).execute());
  }

  findByTokenHash(tokenHash: string): Promise<Player | undefined> {
    return this.db
      .selectFrom('players')
      .select(['id', 'name'])
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
  }
}
