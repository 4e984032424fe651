import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { Game } from '../../shared/engine/game.ts';
import type { RecentResult } from '../../shared/protocol/match.ts';
import type { HighScores } from '../../shared/protocol/profile.ts';
import type { ProxyTrust } from './proxy-trust.ts';
import type { Chat } from '../features/chat/index.ts';
import type { Limits } from '../lib/limits.ts';
import type { LobbyFeed } from '../features/lobby/index.ts';
import type { Log } from '../lib/log.ts';
import type { Drafts } from '../features/matches/drafts.ts';
import type { MatchManager } from '../features/matches/match-manager.ts';
import type { MatchActions } from '../features/matches/match-actions.ts';
import type { Metrics } from '../lib/metrics.ts';
import type { Moderation } from '../features/moderation/index.ts';
import type { Players } from '../features/players/index.ts';
import type { Presence } from '../features/presence/index.ts';
import type { Queue } from '../features/queue/index.ts';
import type { Profiles } from '../features/ratings/profiles.ts';
import type { Ratings } from '../features/ratings/ratings.ts';
import type { Relay } from '../features/relay/index.ts';
import type { TournamentRunner } from '../features/tournaments/tournament-runner.ts';
import type { TournamentCreator } from '../features/tournaments/tournament-creator.ts';
import type { Organiser } from '../features/tournaments/organiser.ts';
import type { Tournaments } from '../features/tournaments/tournaments.ts';
import type { Workshop } from '../features/workshop/index.ts';

/** The features, as the transports get them. */
export interface Services {
  games: Catalogue;
  matchManager: MatchManager;
  matches: MatchActions;
  drafts: Drafts;
  recentResults: (playerId: string) => Promise<RecentResult[]>;
  players: Players;
  presence: Presence;
  lobby: LobbyFeed;
  queue: Queue;
  ratings: Ratings;
  highScores: (game: Game) => Promise<HighScores>;
  profiles: Profiles;
  chat: Chat;
  workshop: Workshop;
  relay: Relay;
  runner: TournamentRunner;
  tournaments: Tournaments;
  creator: TournamentCreator;
  organiser: Organiser;
  /** Where other devices reach this server. Looked up each time, since a laptop changes networks. */
  addresses: () => string[];
  moderation: Moderation;
  callers: ProxyTrust;
  metrics: Metrics;
  /** Rejects while the database takes no writes. */
  checkStorage: () => Promise<void>;
  limits: Limits;
  log: Log;
}
