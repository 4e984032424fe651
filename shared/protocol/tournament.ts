import type { ResolvedRules } from '../engine/catalogue.ts';
import type { BestOf } from '../engine/series.ts';

export const FORMATS = ['single', 'double', 'round-robin', 'swiss'] as const;
export type Format = (typeof FORMATS)[number];

export const SEEDINGS = ['rating', 'random', 'manual'] as const;
export type Seeding = (typeof SEEDINGS)[number];

export type TournamentPhase = 'open' | 'running' | 'paused' | 'finished';
export type Bracket = 'main' | 'losers' | 'final' | 'cut';

/** What the organiser chose. */
export interface TournamentTerms {
  name: string;
  game: string;
  rules: ResolvedRules;
  format: Format;
  bestOf: BestOf;
  /** Of a Swiss. Left to the server, it is null until the start. */
  rounds: number | null;
  /** How many go on from a Swiss to a knockout; 0 for none. */
  topCut: number;
  seeding: Seeding;
  prepareSeconds: number;
  breakSeconds: number;
  tickMs: number | null;
  private: boolean;
}

/** The columns that order a table, most important first. The seed settles what they leave level. */
export type Criterion = 'points' | 'wins' | 'buchholz' | 'headToHead' | 'sonnebornBerger' | 'games';

export interface EntrantStanding {
  playerId: string;
  name: string;
  /** No two share one. */
  rank: number;
  seed: number;
  /** `out` is knocked out, `left` withdrew, and `removed` was removed or banned. */
  status: 'in' | 'out' | 'left' | 'removed';
  bot: boolean;
  online: boolean;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** The part of those figures that comes from a top cut, which earns no points. */
  cut: { wins: number; losses: number; byes: number };
  scores: Partial<Record<Criterion, number>>;
  /** Those from whom the seat was moved. */
  formerPlayerIds: string[];
}

/** How a pairing was settled. */
export type Cause = 'play' | 'seed' | 'no-show' | 'withdrawal' | 'organiser' | 'bye';

export interface Pairing {
  id: string;
  bracket: Bracket;
  /** From 1 in each bracket, like `slot` in each round. */
  round: number;
  slot: number;
  /** The session in which it was called to play, or 0. */
  session: number;
  status: 'pending' | 'playing' | 'won' | 'drawn' | 'forfeit' | 'bye';
  /** Those known so far. */
  playerIds: string[];
  /** By seat, with null for a side that is empty or not known yet. */
  sides: [string | null, string | null];
  /** Games won, by seat. A forfeit gives the other side every game that it still needed. */
  wins: [number, number];
  matchIds: string[];
  winnerId: string | null;
  cause: Cause | null;
  /** It is a loss for each of these, even for one who advances as the higher seed. */
  forfeitedBy: string[];
  /** The game that is open. With `isSwapped`, the first of `sides` sits in its seat 1. */
  live: {
    matchId: string;
    deadline: number | null;
    waitingFor: string[];
    isSwapped: boolean;
  } | null;
}

export interface Tournament extends TournamentTerms {
  id: string;
  phase: TournamentPhase;
  organiserIds: string[];
  /** The base of the join link, if the organiser chose one. */
  address: string | null;
  /** How many times pairings have been called to play. */
  session: number;
  /** When the break ends, on the server's clock like `now`. Null in play and while paused. */
  nextAt: number | null;
  now: number;
  endedEarly: boolean;
  /** Null until the end, and after it if no match was won or drawn. */
  championId: string | null;
  /** Of each bracket that has been drawn. */
  lastRounds: Partial<Record<Bracket, number>>;
  /** 1 for a tournament that finished under the first release, whose standings it keeps. */
  scoringVersion: 1 | 2;
  criteria: Criterion[];
  standings: EntrantStanding[];
  pairings: Pairing[];
  /** What the organiser has done, newest last. */
  log: { at: number; text: string }[];
}

export interface ListedTournament extends Pick<
  Tournament,
  'id' | 'name' | 'game' | 'format' | 'phase'
> {
  entrants: number;
}
