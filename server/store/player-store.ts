import type { Player, RecoveryStatus } from '../../shared/protocol/http.ts';
import { DELETED_PLAYER } from '../../shared/protocol/profile.ts';
import type { GroupCommit } from './group-commit.ts';
import type { Database, Tables } from './schema.ts';

type Changes = Partial<Pick<Tables['players'], 'name' | 'token_hash' | 'recovery_hash'>>;

export interface PlayerRecord extends Player {
  createdAt: number;
  mutedUntil: number | null;
  isBanned: number;
}

export class PlayerStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async add({ id, name }: Player, tokenHash: string): Promise<void> {
    const row = {
      id,
      name,
      token_hash: tokenHash,
      recovery_hash: null,
      muted_until: null,
      is_banned: 0,
      created_at: Date.now(),
    };
    await this.commits.add((db) => db.insertInto('players').values(row).execute());
  }

  find(
    column: 'id' | 'token_hash' | 'recovery_hash',
    value: string,
  ): Promise<PlayerRecord | undefined> {
    return this.db
      .selectFrom('players')
      .select([
        'id',
        'name',
        'created_at as createdAt',
        'muted_until as mutedUntil',
        'is_banned as isBanned',
      ])
      .where(column, '=', value)
      .executeTakeFirst();
  }

  async recoveryStatus(id: string): Promise<RecoveryStatus> {
    const { recovery_hash, ownsAny } = await this.db
      .selectFrom('players')
      .select('recovery_hash')
      .select((eb) => {
        const owned = [
          eb.selectFrom('ratings').select('game').where('player_id', '=', id),
          eb.selectFrom('loadouts').select('game').where('player_id', '=', id),
          eb
            .selectFrom('seats')
            .innerJoin('scores', 'scores.match_id', 'seats.match_id')
            .select('game')
            .where('player_id', '=', id),
          eb
            .selectFrom('puzzle_progress')
            .select('puzzle_id')
            .where('player_id', '=', id)
            .where('best_cost', 'is not', null),
          eb.selectFrom('tournaments').select('phase').where('player_ids', 'like', `% ${id} %`),
        ];
        return eb.or(owned.map((rows) => eb.exists(rows))).as('ownsAny');
      })
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { hasCode: recovery_hash !== null, hasSomethingToLose: Boolean(ownsAny) };
  }

  async update(id: string, changes: Changes): Promise<void> {
    await this.commits.add((db) =>
      db.updateTable('players').set(changes).where('id', '=', id).execute(),
    );
  }

  /** Deletes the player and their matches. Matches against other people are anonymised instead. */
  erase(id: string): Promise<void> {
    return this.commits.add(async (db) => {
      const played = db.selectFrom('seats').select('match_id').where('player_id', '=', id);
      const shared = db
        .selectFrom('seats')
        .select('match_id')
        .where('match_id', 'in', played)
        .where('player_id', 'not in', [id, DELETED_PLAYER.id])
        .where('is_bot', '=', 0);
      await db
        .deleteFrom('matches')
        .where('id', 'in', played)
        .where('id', 'not in', shared)
        .execute();
      await db
        .updateTable('matches')
        .set((eb) => ({
          reserved_for: eb.fn('replace', ['reserved_for', eb.val(id), eb.val(DELETED_PLAYER.id)]),
        }))
        .where((eb) => eb('id', 'in', played).or('phase', '=', 'aborted'))
        .where('reserved_for', 'like', `%"${id}"%`)
        .execute();
      await db
        .updateTable('seats')
        .set({
          player_id: DELETED_PLAYER.id,
          name: DELETED_PLAYER.name,
          decision: null,
          standby: null,
          rating: null,
        })
        .where('player_id', '=', id)
        .execute();
      await db.deleteFrom('players').where('id', '=', id).execute();
    });
  }
}

/** Check this before inserting a row for a player who may just have been deleted. */
export const playerExists = async (db: Database, id: string): Promise<boolean> =>
  (await db.selectFrom('players').select('id').where('id', '=', id).execute()).length > 0;
