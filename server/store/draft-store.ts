import { createHash } from 'node:crypto';
import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import type { GroupCommit } from './group-commit.ts';
import { fromJson } from './json.ts';
import { playerExists } from './player-store.ts';
import type { Database } from './schema.ts';

/** Enough for every preset of every game, and some custom rules. The oldest is deleted first. */
const DRAFTS_PER_PLAYER = 30;

/** The game and rules that a draft was made for. */
export interface DraftScope {
  game: string;
  gameVersion: number;
  rules: ResolvedRules;
}

/** A hash, since custom rules can hold a whole item table. */
export const rulesKeyOf = ({ game, gameVersion, rules }: DraftScope): string =>
  createHash('sha256')
    .update(JSON.stringify([game, gameVersion, rules.name, rules.values]))
    .digest('base64url');

/** Reads in one statement, and returns a function that gives a player's draft or null. */
export async function readDrafts(
  db: Database,
  playerIds: string[],
  scopes: DraftScope[],
): Promise<(playerId: string, scope: DraftScope) => unknown> {
  const keys = new Map(scopes.map((scope) => [scope, rulesKeyOf(scope)]));
  const rows = await db
    .selectFrom('drafts')
    .select(['player_id', 'rules_key', 'loadout'])
    .where('player_id', 'in', playerIds)
    .where('rules_key', 'in', [...new Set(keys.values())])
    .execute();
  return (playerId, scope) =>
    fromJson(
      rows.find((row) => row.player_id === playerId && row.rules_key === keys.get(scope))
        ?.loadout ?? null,
    );
}

export class DraftStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async find(playerId: string, scope: DraftScope): Promise<unknown> {
    return (await readDrafts(this.db, [playerId], [scope]))(playerId, scope);
  }

  put(playerId: string, scope: DraftScope, loadout: unknown): Promise<void> {
    const columns = { loadout: JSON.stringify(loadout), saved_at: Date.now() };
    return this.commits.add(async (db) => {
      if (!(await playerExists(db, playerId))) return;
      await db
        .insertInto('drafts')
        .values({ player_id: playerId, rules_key: rulesKeyOf(scope), ...columns })
        .onConflict((conflict) => conflict.columns(['player_id', 'rules_key']).doUpdateSet(columns))
        .execute();
      const newest = db
        .selectFrom('drafts')
        .select('rules_key')
        .where('player_id', '=', playerId)
        .orderBy('saved_at', 'desc')
        .limit(DRAFTS_PER_PLAYER);
      await db
        .deleteFrom('drafts')
        .where('player_id', '=', playerId)
        .where('rules_key', 'not in', newest)
        .execute();
    });
  }
}
