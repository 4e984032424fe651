import type { SavedLoadout } from '../../shared/protocol/http.ts';
import type { GroupCommit } from './group-commit.ts';
import { fromJson } from './json.ts';
import { playerExists } from './player-store.ts';
import type { Database } from './schema.ts';

export class LoadoutStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  /** Newest first. */
  async of(playerId: string): Promise<SavedLoadout[]> {
    const rows = await this.db
      .selectFrom('loadouts')
      .select(['id', 'game', 'rules_name as rules', 'name', 'loadout', 'saved_at as savedAt'])
      .where('player_id', '=', playerId)
      .orderBy('saved_at', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, loadout: fromJson(row.loadout) }));
  }

  put(playerId: string, { id, game, rules, name, loadout, savedAt }: SavedLoadout): Promise<void> {
    const columns = { rules_name: rules, loadout: JSON.stringify(loadout), saved_at: savedAt };
    return this.commits.add(async (db) => {
      if (!(await playerExists(db, playerId))) return;
      await db
        .insertInto('loadouts')
        .values({ id, player_id: playerId, game, name, ...columns })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
        .execute();
    });
  }

  /** False if the player has no such loadout. */
  async remove(playerId: string, id: string): Promise<boolean> {
    const { numDeletedRows } = await this.commits.add((db) =>
      db
        .deleteFrom('loadouts')
        .where('id', '=', id)
        .where('player_id', '=', playerId)
        .executeTakeFirstOrThrow(),
    );
    return numDeletedRows > 0n;
  }
}
