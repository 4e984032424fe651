import type { MatchRecord } from './match-record.ts';
import { readMatches } from './match-store.ts';
import type { Database } from './schema.ts';

/** The solo games that compete for the high-score table. */
export class ScoreStore {
  constructor(private readonly db: Database) {}

  /** For use in the transaction that stores the result. Adding a match again changes nothing. */
  async add({ id, game, rules, tick, endedAt }: MatchRecord, score: number): Promise<void> {
    await this.db
      .insertInto('scores')
      .values({
        match_id: id,
        game,
        rules_name: rules.name,
        score,
        ticks: tick,
        ended_at: endedAt ?? 0,
      })
      .onConflict((conflict) => conflict.column('match_id').doNothing())
      .execute();
  }

  async best(game: string, rulesName: string, limit: number): Promise<MatchRecord[]> {
    const rows = await this.db
      .selectFrom('scores')
      .innerJoin('matches', 'matches.id', 'scores.match_id')
      .innerJoin('seats', 'seats.match_id', 'scores.match_id')
      .innerJoin('players', 'players.id', 'seats.player_id')
      .selectAll('matches')
      .where('is_banned', '=', 0)
      .where('scores.game', '=', game)
      .where('scores.rules_name', '=', rulesName)
      .orderBy('score', 'desc')
      .orderBy('ticks')
      .orderBy('scores.ended_at')
      .limit(limit)
      .execute();
    return readMatches(this.db, rows);
  }
}
