import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import {
  BANNED_NAME,
  type GameProfile,
  type History,
  type PastMatch,
  type Profile,
  type ScorePlace,
} from '../../../shared/protocol/profile.ts';
import { seatOf } from '../matches/index.ts';
import type { Players } from '../players/index.ts';
import type { PuzzleAttempts } from '../puzzles/index.ts';
import { readCursor, writeCursor } from '../../lib/cursor.ts';
import type { HistoryStore, HistoryQuery } from '../../store/history-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { ScoreStore } from '../../store/score-store.ts';
import { placesOf } from './high-scores.ts';
import type { Ratings } from './ratings.ts';

const PAGE_LENGTH = 20;
/** How many matches the chart and the favourites look back on. */
const RECENT = 200;
const FAVOURITES = 5;

const pastMatch = (match: MatchRecord, playerId: string, place: ScorePlace | null): PastMatch => ({
  id: match.id,
  game: match.game,
  rules: match.rules.name,
  private: match.invite !== null,
  rated: match.rated,
  solo: match.solo,
  ticks: match.tick,
  outcome: match.outcome,
  endedAt: match.endedAt ?? 0,
  place,
  seat: seatOf(match, playerId) ?? 0,
  seats: match.seats.flatMap((seat) =>
    seat ? { playerId: seat.playerId, name: seat.name, bot: seat.bot, rating: seat.rating } : [],
  ),
});

/** A player's profile and match history. Only they see their private matches. */
export class Profiles {
  constructor(
    private readonly players: Players,
    private readonly ratings: Ratings,
    private readonly store: HistoryStore,
    private readonly scores: ScoreStore,
    private readonly games: Catalogue,
    private readonly puzzleAttempts: PuzzleAttempts,
  ) {}

  async profile(playerId: string, viewerId?: string): Promise<Profile> {
    const { id, name, createdAt, isBanned } = await this.players.find(playerId);
    const scope = { playerId, withPrivate: viewerId === playerId, limit: RECENT };
    const games = this.games.current.map(async ({ id: game }) => ({
      game,
      standing: await this.ratings.standing(playerId, game),
      chart: await this.chart(scope, game),
      favourites: await this.favourites(scope, game),
    }));
    const banned = isBanned === 1;
    return {
      id,
      name: banned ? BANNED_NAME : name,
      createdAt,
      banned,
      games: await Promise.all(games),
      puzzles: await this.puzzleAttempts.summary(playerId),
    };
  }

  async history(playerId: string, viewerId?: string, cursor?: string): Promise<History> {
    await this.players.find(playerId);
    const scope = { playerId, withPrivate: viewerId === playerId, limit: PAGE_LENGTH + 1 };
    const found = await this.store.page(scope, readCursor(cursor));
    const places = await this.places(found);
    const matches = found
      .slice(0, PAGE_LENGTH)
      .map((match) => pastMatch(match, playerId, places.get(match.id) ?? null));
    const last = found.length > PAGE_LENGTH && matches.at(-1);
    return { matches, next: last ? writeCursor({ time: last.endedAt, id: last.id }) : null };
  }

  /** Null unless the match counts for the high scores. */
  async placeOf(match: MatchRecord): Promise<ScorePlace | null> {
    return (await this.places([match])).get(match.id) ?? null;
  }

  private async places(matches: MatchRecord[]): Promise<Map<string, ScorePlace>> {
    const byGame = this.games.current.map((game) => placesOf(this.scores, game, matches));
    return new Map((await Promise.all(byGame)).flat());
  }

  private async chart(scope: HistoryQuery, game: string): Promise<GameProfile['chart']> {
    // A win by forfeit moves no rating, so it is no step in the chart.
    const rated = (await this.store.ratings(scope, game))
      .filter(({ concession, rating }) => concession?.reason !== 'forfeit' || rating.change !== 0)
      .reverse();
    return rated.flatMap(({ at, rating: { value, change } }, index) => [
      ...(index === 0 ? [{ at, rating: value }] : []),
      { at, rating: value + (change ?? 0) },
    ]);
  }

  private async favourites(
    scope: HistoryQuery,
    gameId: string,
  ): Promise<GameProfile['favourites']> {
    const counts = new Map<string, number>();
    for (const { version, loadout } of await this.store.loadouts(scope, gameId)) {
      const game = this.games.find(gameId, version);
      for (const name of (game.ok ? game.value.picks?.(loadout) : null) ?? []) {
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
    }
    return Array.from(counts, ([name, count]) => ({ name, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, FAVOURITES);
  }
}
