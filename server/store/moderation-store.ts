import type { SelectQueryBuilder } from 'kysely';
import type { GroupCommit } from './group-commit.ts';
import type { Database, Tables } from './schema.ts';

export interface ModerationStatus {
  id: string;
  name: string;
  mutedUntil: number | null;
  isBanned: number;
}

type Query = SelectQueryBuilder<Tables, 'players', object>;

/** Mutes and bans. Both delete the player's chat messages. */
export class ModerationStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  withIds(ids: string[]): Promise<ModerationStatus[]> {
    // PostgreSQL rejects an empty `IN ()`.
    return ids.length > 0 ? this.read((all) => all.where('id', 'in', ids)) : Promise.resolve([]);
  }

  /** By id, or by a part of the name. */
  search(words: string, limit: number): Promise<ModerationStatus[]> {
    return this.read((all) =>
      all
        .where((eb) => {
          // SQLite's `lower` handles only ASCII, so the usual capitalisations are each tried.
          const lower = words.toLowerCase();
          const spellings = [
            words,
            lower,
            words.toUpperCase(),
            lower.replace(/(?<=^|\s)\p{L}/gu, (first) => first.toUpperCase()),
          ];
          const name = eb.fn('lower', ['name']);
          const without = (spelling: string): typeof name =>
            eb.fn('replace', [name, eb.fn('lower', [eb.val(spelling)]), eb.val('')]);
          return eb.or([
            eb('id', '=', words),
            ...spellings.map((spelling) => eb(without(spelling), '!=', name)),
          ]);
        })
        .orderBy('created_at', 'desc')
        .limit(limit),
    );
  }

  mutedOrBanned(now: number, limit: number): Promise<ModerationStatus[]> {
    return this.read((all) =>
      all.where((eb) => eb('is_banned', '=', 1).or('muted_until', '>', now)).limit(limit),
    );
  }

  mute(id: string, until: number | null): Promise<void> {
    return this.commits.add(async (db) => {
      await db.updateTable('players').set({ muted_until: until }).where('id', '=', id).execute();
      if (until !== null) await db.deleteFrom('chat').where('player_id', '=', id).execute();
    });
  }

  ban(id: string, block: { address: string; until: number } | null): Promise<void> {
    return this.commits.add(async (db) => {
      await db.updateTable('players').set({ is_banned: 1 }).where('id', '=', id).execute();
      await db.deleteFrom('chat').where('player_id', '=', id).execute();
      if (!block) return;
      await db
        .insertInto('address_blocks')
        .values({ player_id: id, ...block })
        .onConflict((conflict) => conflict.column('player_id').doUpdateSet(block))
        .execute();
    });
  }

  unban(id: string): Promise<void> {
    return this.commits.add(async (db) => {
      await db.updateTable('players').set({ is_banned: 0 }).where('id', '=', id).execute();
      await db.deleteFrom('address_blocks').where('player_id', '=', id).execute();
    });
  }

  async forgetBlocksBefore(now: number): Promise<void> {
    await this.commits.add((db) =>
      db.deleteFrom('address_blocks').where('until', '<=', now).execute(),
    );
  }

  async isBlocked(address: string, now: number): Promise<boolean> {
    const blocks = this.db
      .selectFrom('address_blocks')
      .select('until')
      .where('address', '=', address);
    return (await blocks.where('until', '>', now).execute()).length > 0;
  }

  private read(narrow: (all: Query) => Query): Promise<ModerationStatus[]> {
    return narrow(this.db.selectFrom('players'))
      .select(['id', 'name', 'muted_until as mutedUntil', 'is_banned as isBanned'])
      .execute();
  }
}
