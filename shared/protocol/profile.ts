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
  games: GameProfile[];
}

export interface PastMatch extends Pick<
  Match,
  'id' | 'game' | 'private' | 'rated' | 'solo' | 'outcome'
> {
  rules: string;
  ticks: number;
  endedAt: number;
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
