import type { Catalogue } from '../shared/engine/catalogue.ts';
import type { Limits } from './limits.ts';
import type { LobbyFeed } from './lobby/feed.ts';
import type { Log } from './log.ts';
import type { Keeper } from './matches/keeper.ts';
import type { Matches } from './matches/matches.ts';
import type { Players } from './players/players.ts';
import type { Presence } from './players/presence.ts';

/** The features, as the transports get them. */
export interface Services {
  games: Catalogue;
  keeper: Keeper;
  matches: Matches;
  players: Players;
  presence: Presence;
  lobby: LobbyFeed;
  limits: Limits;
  log: Log;
}
