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
}

const COLUMNS = [
  'rating',
  'deviation',
  'volatility',
  'wins',
  'draws',
  'losses',
  'played_at as playedAt',
] as const;

/** Built on a transaction, it reads and writes inside that one. */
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

  all(game: string): Promise<(Player & RatingRecord)[]> {
    return this.db
      .selectFrom('ratings')
      .innerJoin('players', 'players.id', 'ratings.player_id')
      .select(['id', 'name', ...COLUMNS])
      .where('game', '=', game)
      .orderBy('rating', 'desc')
      .orderBy('created_at')
      .execute();
  }

  async put(playerId: string, game: string, { playedAt, ...rest }: RatingRecord): Promise<void> {
    if (!(await playerExists(this.db, playerId))) return;
    const columns = { ...rest, played_at: playedAt };
    await this.db
      .insertInto('ratings')
      .values({ player_id: playerId, game, ...columns })
      .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(columns))
      .execute();
  }
}
