import type { EventEmitter } from 'node:events';
import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { Chat } from '../features/chat/index.ts';
import type { LobbyFeed } from '../features/lobby/index.ts';
import type { Drafts, MatchActions, Matches, TurnActions } from '../features/matches/index.ts';
import type { Moderation } from '../features/moderation/index.ts';
import type { Placings } from '../features/placings/index.ts';
import type { Players } from '../features/players/index.ts';
import type { Presence } from '../features/presence/index.ts';
import type { PuzzleAttempts, Puzzles } from '../features/puzzles/index.ts';
import type { Queue } from '../features/queue/index.ts';
import type { Profiles, Ratings } from '../features/ratings/index.ts';
import type { Relay } from '../features/relay/index.ts';
import type { CheckIns, Rosters, SeasonOrganiser, Seasons } from '../features/seasons/index.ts';
import type { TournamentFeed } from '../features/tournament-feed/index.ts';
import type {
  Organiser,
  Predictions,
  TournamentCreator,
  Tournaments,
  TournamentStatistics,
} from '../features/tournaments/index.ts';
import type { Workshop } from '../features/workshop/index.ts';
import type { Limits } from '../lib/limits.ts';
import type { Log } from '../lib/log.ts';
import type { Metrics } from '../lib/metrics.ts';
import type { ProxyTrust } from './proxy-trust.ts';

/** Does not compile if a class has a public field, or a public method that is not asynchronous. */
type Feature<
  Class extends Record<
    Exclude<keyof Class, keyof EventEmitter>,
    (...args: never[]) => Promise<unknown>
  >,
> = Class;

/** All that the API layer may use. */
export interface Services {
  chat: Feature<Chat>;
  checkIns: Feature<CheckIns>;
  drafts: Feature<Drafts>;
  lobby: Feature<LobbyFeed>;
  matchActions: Feature<MatchActions>;
  matches: Feature<Matches>;
  moderation: Feature<Moderation>;
  organiser: Feature<Organiser>;
  placings: Feature<Placings>;
  players: Feature<Players>;
  predictions: Feature<Predictions>;
  presence: Feature<Presence>;
  profiles: Feature<Profiles>;
  puzzleAttempts: Feature<PuzzleAttempts>;
  puzzles: Feature<Puzzles>;
  queue: Feature<Queue>;
  ratings: Feature<Ratings>;
  relay: Feature<Relay>;
  rosters: Feature<Rosters>;
  seasonOrganiser: Feature<SeasonOrganiser>;
  seasons: Feature<Seasons>;
  tournamentCreator: Feature<TournamentCreator>;
  tournamentFeed: Feature<TournamentFeed>;
  tournaments: Feature<Tournaments>;
  tournamentStatistics: Feature<TournamentStatistics>;
  turnActions: Feature<TurnActions>;
  workshop: Feature<Workshop>;

  games: Catalogue;
  /** Where other devices reach this server. Looked up each time, since a laptop changes networks. */
  addresses: () => string[];
  /** Rejects while the database cannot be written. */
  checkStorage: () => Promise<void>;
  proxyTrust: ProxyTrust;
  limits: Limits;
  log: Log;
  metrics: Metrics;
}

/** What a handler returns. It may return nothing if its reply needs no fields. */
export type HandlerResult<Reply> =
  Reply | Promise<Reply> | (Record<string, never> extends Reply ? Promise<void> : never);
