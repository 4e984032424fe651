import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import type { BestOf } from '../../shared/engine/series.ts';
import type { GroupCommit, Write } from './group-commit.ts';
import { fromJson } from './json.ts';
import { playerExists } from './player-store.ts';
import type { Database } from './schema.ts';

export interface QueueRecord {
  playerId: string;
  game: string;
  rules: ResolvedRules;
  bestOf: BestOf;
  since: number;
}

export const dequeue =
  (playerIds: string[]): Write =>
  (db) =>
    db.deleteFrom('queue').where('player_id', 'in', playerIds).execute();

export class QueueStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async all(): Promise<QueueRecord[]> {
    const rows = await this.db.selectFrom('queue').selectAll().orderBy('since').execute();
    return rows.map((row) => ({
      playerId: row.player_id,
      game: row.game,
      rules: { name: row.rules_name, values: fromJson(row.rules) },
      bestOf: row.best_of as BestOf,
      since: row.since,
    }));
  }

  put({ playerId, game, rules, bestOf, since }: QueueRecord): Promise<void> {
    const columns = {
      game,
      rules_name: rules.name,
      rules: JSON.stringify(rules.values),
      best_of: bestOf,
      since,
    };
    return this.commits.add(async (db) => {
      if (!(await playerExists(db, playerId))) return;
      await db
        .insertInto('queue')
        .values({ player_id: playerId, ...columns })
        .onConflict((conflict) => conflict.column('player_id').doUpdateSet(columns))
        .execute();
    });
  }

  async remove(playerIds: string[]): Promise<void> {
    await this.commits.add(dequeue(playerIds));
  }
}
