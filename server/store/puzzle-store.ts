import type { GroupCommit } from './group-commit.ts';
import { fromJson } from './json.ts';
import { playerExists } from './player-store.ts';
import type { Database } from './schema.ts';

/** Daily puzzles and challenges. They are stored whole, so that a later search cannot change one. */
export class PuzzleStore<Puzzle extends { id: string }> {
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
  ) {}

  /** A banned player's challenges are hidden, since their names are that player's words. */
  async find(id: string): Promise<Puzzle | undefined> {
    const row = await this.db
      .selectFrom('puzzles')
      .leftJoin('players', 'players.id', 'player_id')
      .select('puzzle')
      .where('puzzles.id', '=', id)
      .where((eb) => eb('player_id', 'is', null).or('is_banned', '=', 0))
      .executeTakeFirst();
    return row && (fromJson(row.puzzle) as Puzzle);
  }

  /** A puzzle with a maker is deleted with that player. */
  add(puzzle: Puzzle, makerId: string | null): Promise<void> {
    return this.commits.add(async (db) => {
      if (makerId !== null && !(await playerExists(db, makerId))) return;
      await db
        .insertInto('puzzles')
        .values({ id: puzzle.id, player_id: makerId, puzzle: JSON.stringify(puzzle) })
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute();
    });
  }

  async countMadeBy(playerId: string): Promise<number> {
    const { count } = await this.db
      .selectFrom('puzzles')
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .where('player_id', '=', playerId)
      .executeTakeFirstOrThrow();
    return count;
  }
}
