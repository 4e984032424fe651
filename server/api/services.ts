import type { EventEmitter } from 'node:events';
import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { Chat } from '../features/chat/index.ts';
import type { LobbyFeed } from '../features/lobby/index.ts';
import type {
  Drafts,
  MatchActions,
  Matches,
  MatchIndex,
  TurnActions,
} from '../features/matches/index.ts';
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
import type { SocketData } from './socket/rooms.ts';

/** Does not compile if a class has a public field, or a public method that is not asynchronous. */
type Feature<
  Class extends Record<
    Exclude<keyof Class, keyof EventEmitter>,
    (...args: never[]) => Promise<unknown>
  >,
> = Class;

/** The features that keep something in memory for the whole cluster. Other nodes call them remotely. */
export interface LeaderFeatures {
  chat: Feature<Chat>;
  checkIns: Feature<CheckIns>;
  lobby: Feature<LobbyFeed>;
  matchIndex: Feature<MatchIndex>;
  moderation: Feature<Moderation>;
  organiser: Feature<Organiser>;
  placings: Feature<Placings>;
  players: Feature<Players>;
  predictions: Feature<Predictions>;
  presence: Feature<Presence>;
  puzzleAttempts: Feature<PuzzleAttempts>;
  puzzles: Feature<Puzzles>;
  queue: Feature<Queue>;
  relay: Feature<Relay>;
  rosters: Feature<Rosters>;
  seasonOrganiser: Feature<SeasonOrganiser>;
  seasons: Feature<Seasons>;
  tournamentCreator: Feature<TournamentCreator>;
  tournamentFeed: Feature<TournamentFeed>;
  tournaments: Feature<Tournaments>;
  tournamentStatistics: Feature<TournamentStatistics>;
  workshop: Feature<Workshop>;
}

export interface LeaderServices extends LeaderFeatures {
  /** The allowances that count every node. Others protect a node's processor, and count its own requests. */
  allowances: {
    spendSignUp(address: string): Promise<void>;
    spendWrongKey(address: string): Promise<void>;
  };
  connections: {
    admit(address: string, token: string | null): Promise<Player | null>;
    connect(id: string, data: SocketData): Promise<void>;
    disconnect(id: string): Promise<void>;
    count(): Promise<number>;
    countSpectators(matchId: string): Promise<number>;
  };
}

/** The features that every node runs for itself. They read the database, or call a match's node. */
export interface NodeFeatures {
  drafts: Feature<Drafts>;
  matchActions: Feature<MatchActions>;
  matches: Feature<Matches>;
  profiles: Feature<Profiles>;
  ratings: Feature<Ratings>;
  turnActions: Feature<TurnActions>;
}

export interface Settings {
  games: Catalogue;
  /** Where other devices reach this server. Looked up each time, since a laptop changes networks. */
  addresses: () => string[];
  /** How long a match waits for a player who is offline. */
  abandonMs: number;
  proxyTrust: ProxyTrust;
  limits: Limits;
  log: Log;
  metrics: Metrics;
}

/** All that the API layer may use. */
export interface Services extends LeaderServices, NodeFeatures, Settings {
  /** Rejects while this node cannot write to the database. In a cluster, `isOwner` marks the leader. */
  checkHealth: () => Promise<{ isOwner?: boolean; isOverloaded: boolean }>;
}

/** What a handler returns. It may return nothing if its reply needs no fields. */
export type HandlerResult<Reply> =
  Reply | Promise<Reply> | (Record<string, never> extends Reply ? Promise<void> : never);
