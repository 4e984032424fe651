import type { SelectQueryBuilder } from 'kysely';
import type { Concession } from '../../shared/engine/concession.ts';
import type { Outcome } from '../../shared/engine/game.ts';
import type { BySeat } from '../../shared/engine/seat.ts';
import type { SeatRating } from '../../shared/protocol/match.ts';
import type { Cursor } from '../lib/cursor.ts';
import { fromJson } from './json.ts';
import type { MatchRecord } from './match-record.ts';
import { readMatches } from './match-store.ts';
import type { Database, Tables } from './schema.ts';

/** Whose finished matches, and how many of the newest. */
export interface HistoryQuery {
  playerId: string;
  withPrivate: boolean;
  limit: number;
}

export class HistoryStore {
  constructor(private readonly db: Database) {}

  async page(scope: HistoryQuery, before?: Cursor): Promise<MatchRecord[]> {
    let query = this.newest(scope).selectAll('matches');
    if (before) {
      query = query.where((eb) =>
        eb(eb.refTuple('finished_at', 'match_id'), '<', eb.tuple(before.time, before.id)),
      );
    }
    return readMatches(this.db, await query.execute());
  }

  /** Matches that ended with no result. They are deleted after a day, so there are few. */
  async aborted({ playerId, limit }: HistoryQuery): Promise<MatchRecord[]> {
    const rows = await this.db
      .selectFrom('seats')
      .innerJoin('matches', 'matches.id', 'seats.match_id')
      .selectAll('matches')
      .where('player_id', '=', playerId)
      .where('finished_at', 'is', null)
      .where('phase', '=', 'aborted')
      .orderBy('ended_at', 'desc')
      .limit(limit)
      .execute();
    return readMatches(this.db, rows);
  }

  async ratings(
    scope: HistoryQuery,
    game: string,
  ): Promise<{ at: number; concession: Concession | null; rating: SeatRating }[]> {
    const rows = await this.newest(scope)
      .select(['ended_at', 'concession', 'rating'])
      .where('game', '=', game)
      .where('rating', 'is not', null)
      .execute();
    return rows.map((row) => ({
      at: row.ended_at ?? 0,
      concession: fromJson(row.concession) as Concession | null,
      rating: fromJson(row.rating) as SeatRating,
    }));
  }

  /** Only loadouts that were used in a battle: the others are still secret. */
  async loadouts(
    scope: HistoryQuery,
    game: string,
  ): Promise<{ version: number; loadout: unknown }[]> {
    const rows = await this.newest(scope)
      .select(['game_version', 'loadout'])
      .where('game', '=', game)
      .where('tick', '>', 0)
      .where('is_solo', '=', 0)
      .execute();
    return rows.map((row) => ({ version: row.game_version, loadout: fromJson(row.loadout) }));
  }

  /** Who won each game that two players fought, in public or in this tournament. Null is a draw. */
  async winnersBetween(
    [playerId, opponentId]: BySeat<string>,
    { game, tournamentId }: { game: string; tournamentId: string },
  ): Promise<{ matchId: string; winnerId: string | null }[]> {
    const rows = await this.battlesBetween([playerId, opponentId])
      .select(['matches.id', 'seats.seat', 'outcome'])
      .where('game', '=', game)
      .where((eb) => eb('invite', 'is', null).or('tournament_id', '=', tournamentId))
      .execute();
    return rows.map(({ id, seat, outcome }) => {
      const { winner } = fromJson(outcome) as Outcome;
      const winnerId = winner === seat ? playerId : opponentId;
      return { matchId: id, winnerId: winner === null ? null : winnerId };
    });
  }

  /** The first player's results in every battle of the two, private ones too, or in one tournament. */
  async recordBetween(
    playerIds: BySeat<string>,
    tournamentId?: string,
  ): Promise<{ wins: number; draws: number; losses: number }> {
    const all = this.battlesBetween(playerIds);
    const rows = await (tournamentId ? all.where('tournament_id', '=', tournamentId) : all)
      .select((eb) => ['seats.seat', 'outcome', eb.fn.countAll<number>().as('count')])
      .groupBy(['seats.seat', 'outcome'])
      .execute();
    const record = { wins: 0, draws: 0, losses: 0 };
    for (const { seat, outcome, count } of rows) {
      const { winner } = fromJson(outcome) as Outcome;
      record[winner === null ? 'draws' : winner === seat ? 'wins' : 'losses'] += count;
    }
    return record;
  }

  private battlesBetween([playerId, opponentId]: BySeat<string>): SelectQueryBuilder<
    Tables & { other: Tables['seats'] },
    'seats' | 'matches' | 'other',
    object
  > {
    return this.db
      .selectFrom('seats')
      .innerJoin('matches', 'matches.id', 'seats.match_id')
      .innerJoin('seats as other', 'other.match_id', 'seats.match_id')
      .where('seats.player_id', '=', playerId)
      .where('other.player_id', '=', opponentId)
      .where('seats.finished_at', 'is not', null)
      .where('tick', '>', 0);
  }

  private newest({
    playerId,
    withPrivate,
    limit,
  }: HistoryQuery): SelectQueryBuilder<Tables, 'seats' | 'matches', object> {
    const finished = this.db
      .selectFrom('seats')
      .innerJoin('matches', 'matches.id', 'seats.match_id')
      .where('player_id', '=', playerId)
      .where('finished_at', 'is not', null)
      .orderBy('finished_at', 'desc')
      .orderBy('match_id', 'desc')
      .limit(limit);
    return withPrivate ? finished : finished.where('invite', 'is', null);
  }
}
