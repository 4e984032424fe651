import type { SelectQueryBuilder } from 'kysely';
import { at } from '../../shared/engine/at.ts';
import type { MatchRecord } from './match-record.ts';
import { readMatches } from './match-store.ts';
import type { Database, Tables } from './schema.ts';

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

  /** The best games, each with the name that its player has now. */
  async best(
    game: string,
    rulesName: string,
    limit: number,
  ): Promise<{ match: MatchRecord; name: string }[]> {
    const rows = await this.ranked(game, rulesName)
      .innerJoin('matches', 'matches.id', 'scores.match_id')
      .selectAll('matches')
      .select('players.name')
      .limit(limit)
      .execute();
    const matches = await readMatches(this.db, rows);
    return matches.map((match, index) => ({ match, name: at(rows, index).name }));
  }

  async bestIds(game: string, rulesName: string, limit: number): Promise<string[]> {
    const rows = await this.ranked(game, rulesName)
      .select('scores.match_id')
      .limit(limit)
      .execute();
    return rows.map((row) => row.match_id);
  }

  /** Null if the player has no score, or is banned. */
  async personalBest(game: string, rulesName: string, playerId: string): Promise<number | null> {
    const best = await this.db
      .selectFrom('seats')
      .innerJoin('players', 'players.id', 'seats.player_id')
      // A subquery, so that only this player's games are read and never the whole table.
      .select((eb) =>
        eb.fn
          .max<number | null>(
            eb
              .selectFrom('scores')
              .select('score')
              .whereRef('scores.match_id', '=', 'seats.match_id')
              .where('game', '=', game)
              .where('rules_name', '=', rulesName),
          )
          .as('score'),
      )
      .where('player_id', '=', playerId)
      .where('is_banned', '=', 0)
      .executeTakeFirstOrThrow();
    return best.score;
  }

  /** By score, then by fewer ticks, then by who was first. Banned players are left out. */
  private ranked(
    game: string,
    rulesName: string,
  ): SelectQueryBuilder<Tables, 'scores' | 'seats' | 'players', object> {
    return this.db
      .selectFrom('scores')
      .innerJoin('seats', 'seats.match_id', 'scores.match_id')
      .innerJoin('players', 'players.id', 'seats.player_id')
      .where('is_banned', '=', 0)
      .where('scores.game', '=', game)
      .where('scores.rules_name', '=', rulesName)
      .orderBy('score', 'desc')
      .orderBy('ticks')
      .orderBy('scores.ended_at');
  }
}
