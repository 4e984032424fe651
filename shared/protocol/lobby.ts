import type { ResolvedRules } from '../engine/catalogue.ts';
import type { BestOf } from '../engine/series.ts';
import type { ListedTournament } from './tournament.ts';

export interface Board {
  matchId: string;
  tick: number;
  view: unknown;
}

export interface LobbyMatch {
  id: string;
  game: string;
  /** The preset's name. */
  rules: string;
  bestOf: BestOf;
  phase: 'waiting' | 'preparing' | 'running';
  seats: ({ playerId: string; name: string } | null)[];
  relayed: boolean;
  /** Set for the few matches that have a board. */
  setup: unknown;
}

/** The lists are cut short on a busy server; `counts` are not. */
export interface Lobby {
  open: LobbyMatch[];
  live: LobbyMatch[];
  counts: { open: number; live: number };
  /** The queues in which somebody waits. */
  queues: { game: string; rules: string; waiting: number }[];
  tournaments: ListedTournament[];
}

/** Times are on the server's clock. */
export interface QueuePlace {
  game: string;
  rules: ResolvedRules;
  bestOf: BestOf;
  rated: boolean;
  since: number;
  /** From then on it is worth offering the house bot. */
  offerBotAt: number;
  now: number;
}
