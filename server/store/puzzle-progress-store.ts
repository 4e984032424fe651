import type { SelectQueryBuilder } from 'kysely';
import type { DailyStanding, PuzzleProgress } from '../../shared/protocol/puzzle.ts';
import type { GroupCommit } from './group-commit.ts';
import { fromJson } from './json.ts';
import { playerExists } from './player-store.ts';
import type { Database, Tables } from './schema.ts';

type Win = NonNullable<PuzzleProgress['best']>;

/** Stars are left out of the best win, since they follow from its cost. */
export interface ProgressRecord extends Omit<PuzzleProgress, 'best'> {
  /** The items of the latest attempt, by which a repeat is known. */
  lastArmy: string;
  best: (Omit<Win, 'stars'> & { at: number }) | null;
}

type StandingRecord = Omit<DailyStanding, 'stars'> & { count: number };

const toRecord = (row: Tables['puzzle_progress']): ProgressRecord => ({
  puzzleId: row.puzzle_id,
  attempts: row.attempts,
  firstStars: fromJson(row.first_stars) as number[],
  lastArmy: row.last_army,
  best:
    row.best_army === null
      ? null
      : {
          cost: row.best_cost ?? 0,
          attempts: row.best_attempts ?? 0,
          army: fromJson(row.best_army) as Win['army'],
          at: row.best_at ?? 0,
        },
});

export class PuzzleProgressStore {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  async of(playerId: string, puzzleIds: string[]): Promise<ProgressRecord[]> {
    const rows = await this.db
      .selectFrom('puzzle_progress')
      .selectAll()
      .where('player_id', '=', playerId)
      .where('puzzle_id', 'in', puzzleIds)
      .execute();
    return rows.map(toRecord);
  }

  async wonIds(playerId: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('puzzle_progress')
      .select('puzzle_id')
      .where('player_id', '=', playerId)
      .where('best_cost', 'is not', null)
      .execute();
    return rows.map((row) => row.puzzle_id);
  }

  put(playerId: string, { puzzleId, best, ...progress }: ProgressRecord): Promise<void> {
    const columns = {
      attempts: progress.attempts,
      first_stars: JSON.stringify(progress.firstStars),
      last_army: progress.lastArmy,
      best_cost: best?.cost ?? null,
      best_attempts: best?.attempts ?? null,
      best_army: best && JSON.stringify(best.army),
      best_at: best?.at ?? null,
    };
    return this.commits.add(async (db) => {
      if (!(await playerExists(db, playerId))) return;
      await db
        .insertInto('puzzle_progress')
        .values({ player_id: playerId, puzzle_id: puzzleId, ...columns })
        .onConflict((conflict) => conflict.columns(['player_id', 'puzzle_id']).doUpdateSet(columns))
        .execute();
    });
  }

  /** The first winners by cost, attempts and time, and one more player wherever they stand. */
  standings(puzzleId: string, limit: number, playerId = ''): Promise<StandingRecord[]> {
    return this.db
      .selectFrom(this.ranked(puzzleId).as('ranked'))
      .select(['rank', 'playerId', 'name', 'cost', 'attempts', 'count'])
      .where((eb) => eb('row', '<=', limit).or('playerId', '=', playerId))
      .orderBy('row')
      .execute();
  }

  /** Banned players are left out. */
  private ranked(
    puzzleId: string,
  ): SelectQueryBuilder<Tables, 'puzzle_progress' | 'players', StandingRecord & { row: number }> {
    return this.db
      .selectFrom('puzzle_progress')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['player_id as playerId', 'name', 'best_cost as cost', 'best_attempts as attempts'])
      .select(({ fn }) => [
        fn.countAll<number>().over().as('count'),
        fn
          .agg<number>('rank')
          .over((over) => over.orderBy('best_cost').orderBy('best_attempts'))
          .as('rank'),
        fn
          .agg<number>('row_number')
          .over((over) => over.orderBy('best_cost').orderBy('best_attempts').orderBy('best_at'))
          .as('row'),
      ])
      .where('puzzle_id', '=', puzzleId)
      .where('best_cost', 'is not', null)
      .where('is_banned', '=', 0)
      .$narrowType<{ cost: number; attempts: number }>();
  }
}
