import type { Outcome } from '../engine/game.ts';
import type { Seat } from '../engine/seat.ts';
import type { Player } from './http.ts';
import type { Match, Occupant } from './match.ts';

export interface Standing {
  rating: number;
  deviation: number;
  /** Too few recent games to be sure of it. */
  provisional: boolean;
  wins: number;
  draws: number;
  losses: number;
}

export interface Leaderboard {
  game: string;
  /** The preset that is rated. */
  rules: string;
  players: (Player & Standing & { rank: number })[];
  /** There are more than the list has room for. */
  hasMore: boolean;
}

export const HIGH_SCORE_TABLE_LENGTH = 10;
/** Scores further down have no rank. */
export const RANKED_SCORES = 1000;

export interface HighScores {
  game: string;
  /** The preset that counts. */
  rules: string;
  scores: {
    rank: number;
    matchId: string;
    playerId: string;
    name: string;
    outcome: Outcome;
    ticks: number;
    endedAt: number;
  }[];
}

/** Where a solo game stands today among those that count for the high scores. */
export interface ScorePlace {
  /** Null below the first `RANKED_SCORES`. */
  rank: number | null;
  /** The highest score of its player. */
  personalBest: number;
}

export interface GameProfile {
  game: string;
  /** Null until a rated match has been played. */
  standing: Standing | null;
  /** The rating before the oldest of the recent rated matches, and after each. */
  chart: { at: number; rating: number }[];
  favourites: { name: string; count: number }[];
}

export interface Profile extends Player {
  createdAt: number;
  /** While they are, their name is `BANNED_NAME`. */
  banned: boolean;
  games: GameProfile[];
}

export interface PastMatch extends Pick<
  Match,
  'id' | 'game' | 'private' | 'rated' | 'solo' | 'outcome'
> {
  rules: string;
  ticks: number;
  endedAt: number;
  /** Null unless it counts for the high scores. */
  place: ScorePlace | null;
  /** Where the player in question sat. */
  seat: Seat;
  seats: Pick<Occupant, 'playerId' | 'name' | 'bot' | 'rating'>[];
}

export interface History {
  matches: PastMatch[];
  /** Pass it as `before` for the following page. */
  next: string | null;
}

/** Stands in the matches of a player who has deleted their data. */
export const DELETED_PLAYER: Player = { id: 'deleted-player', name: 'Deleted player' };

/** Shown in place of a player's name for as long as they are banned. */
export const BANNED_NAME = 'Banned player';

/** Tells everyone that what they show of a player is out of date. */
export interface PlayerChange extends Player {
  change: 'renamed' | 'banned' | 'unbanned' | 'deleted';
}
