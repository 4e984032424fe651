import type { Catalogue } from '../shared/engine/catalogue.ts';
import type { Game } from '../shared/engine/game.ts';
import type { RecentResult } from '../shared/protocol/match.ts';
import type { HighScores } from '../shared/protocol/profile.ts';
import type { Callers } from './callers.ts';
import type { Chat } from './chat/chat.ts';
import type { Limits } from './limits.ts';
import type { LobbyFeed } from './lobby/feed.ts';
import type { Log } from './log.ts';
import type { Drafts } from './matches/drafts.ts';
import type { Keeper } from './matches/keeper.ts';
import type { Matches } from './matches/matches.ts';
import type { Metrics } from './metrics.ts';
import type { Moderation } from './operator/moderation.ts';
import type { Players } from './players/players.ts';
import type { Presence } from './players/presence.ts';
import type { Queue } from './queue/queue.ts';
import type { Profiles } from './ratings/profiles.ts';
import type { Ratings } from './ratings/ratings.ts';
import type { Relay } from './relay/relay.ts';
import type { Director } from './tournaments/director.ts';
import type { Founding } from './tournaments/founding.ts';
import type { Organiser } from './tournaments/organiser.ts';
import type { Tournaments } from './tournaments/tournaments.ts';
import type { Workshop } from './workshop/workshop.ts';

/** The features, as the transports get them. */
export interface Services {
  games: Catalogue;
  keeper: Keeper;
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
  director: Director;
  tournaments: Tournaments;
  founding: Founding;
  organiser: Organiser;
  /** Where other devices reach this server. Looked up each time, since a laptop changes networks. */
  addresses: () => string[];
  moderation: Moderation;
  callers: Callers;
  metrics: Metrics;
  /** Rejects while the database takes no writes. */
  checkStorage: () => Promise<void>;
  limits: Limits;
  log: Log;
}
