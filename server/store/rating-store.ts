import type { Player } from '../../shared/protocol/http.ts';
import { playerExists } from './player-store.ts';
import type { Database } from './schema.ts';

export interface RatingRecord {
  rating: number;
  deviation: number;
  volatility: number;
  wins: number;
  draws: number;
  losses: number;
  playedAt: number;
  /** When inactivity will make the rating provisional again. Null while it is provisional. */
  settledUntil: number | null;
}

const COLUMNS = [
  'rating',
  'deviation',
  'volatility',
  'wins',
  'draws',
  'losses',
  'played_at as playedAt',
  'settled_until as settledUntil',
] as const;

/** Pass a transaction as `db` to read and write inside it. */
export class RatingStore {
  constructor(private readonly db: Database) {}

  find(playerId: string, game: string): Promise<RatingRecord | undefined> {
    return this.db
      .selectFrom('ratings')
      .select(COLUMNS)
      .where('player_id', '=', playerId)
      .where('game', '=', game)
      .executeTakeFirst();
  }

  /** The ratings of those players who have one, by player. */
  async findAll(playerIds: string[], game: string): Promise<Map<string, RatingRecord>> {
    const rows = await this.db
      .selectFrom('ratings')
      .select(['player_id', ...COLUMNS])
      .where('player_id', 'in', playerIds)
      .where('game', '=', game)
      .execute();
    return new Map(rows.map(({ player_id, ...record }) => [player_id, record]));
  }

  /**
   * Keeps other nodes from changing these players' ratings until the transaction ends. A rating may
   * have no row yet, so it locks the player's, by an update that SQLite accepts too.
   */
  async lock(playerIds: string[]): Promise<void> {
    // In one order, so that results on two nodes cannot deadlock.
    for (const id of playerIds.toSorted()) {
      await this.db
        .updateTable('players')
        .set((eb) => ({ created_at: eb.ref('created_at') }))
        .where('id', '=', id)
        .execute();
    }
  }

  /** The highest ratings of one kind: established (`settled`) at `now`, or provisional. */
  best(
    game: string,
    kind: 'settled' | 'provisional',
    now: number,
    limit: number,
  ): Promise<(Player & RatingRecord)[]> {
    return this.db
      .selectFrom('ratings')
      .innerJoin('players', 'players.id', 'ratings.player_id')
      .select(['id', 'name', ...COLUMNS])
      .where('game', '=', game)
      .where('is_banned', '=', 0)
      .where((eb) =>
        kind === 'settled'
          ? eb('settled_until', 'is not', null).and('settled_until', '>', now)
          : eb('settled_until', 'is', null).or('settled_until', '<=', now),
      )
      .orderBy('rating', 'desc')
      .limit(limit)
      .execute();
  }

  async put(
    playerId: string,
    game: string,
    { playedAt, settledUntil, ...rest }: RatingRecord,
  ): Promise<void> {
    if (!(await playerExists(this.db, playerId))) return;
    const columns = { ...rest, played_at: playedAt, settled_until: settledUntil };
    await this.db
      .insertInto('ratings')
      .values({ player_id: playerId, game, ...columns })
      .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(columns))
      .execute();
  }
}
