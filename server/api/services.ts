import type { Catalogue } from '../../shared/engine/catalogue.ts';
import type { Game } from '../../shared/engine/game.ts';
import type { RecentResult } from '../../shared/protocol/match.ts';
import type { HighScores } from '../../shared/protocol/profile.ts';
import type { ProxyTrust } from './proxy-trust.ts';
import type { Chat } from '../features/chat/chat.ts';
import type { Limits } from '../lib/limits.ts';
import type { LobbyFeed } from '../features/lobby/feed.ts';
import type { Log } from '../lib/log.ts';
import type { Drafts } from '../features/matches/drafts.ts';
import type { MatchManager } from '../features/matches/match-manager.ts';
import type { Matches } from '../features/matches/matches.ts';
import type { Metrics } from '../lib/metrics.ts';
import type { Moderation } from '../features/moderation/moderation.ts';
import type { Players } from '../features/players/players.ts';
import type { Presence } from '../features/players/presence.ts';
import type { Queue } from '../features/queue/queue.ts';
import type { Profiles } from '../features/ratings/profiles.ts';
import type { Ratings } from '../features/ratings/ratings.ts';
import type { Relay } from '../features/relay/relay.ts';
import type { TournamentRunner } from '../features/tournaments/tournament-runner.ts';
import type { TournamentCreator } from '../features/tournaments/tournament-creator.ts';
import type { Organiser } from '../features/tournaments/organiser.ts';
import type { Tournaments } from '../features/tournaments/tournaments.ts';
import type { Workshop } from '../features/workshop/workshop.ts';

/** The features, as the transports get them. */
export interface Services {
  games: Catalogue;
  matchManager: MatchManager;
  matches: Matches;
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
