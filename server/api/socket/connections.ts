import type { Player } from '../../../shared/protocol/http.ts';
import { message } from '../../../shared/text/message.ts';
import { addTo } from '../../lib/counts.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { requestError } from '../../lib/request-error.ts';
import type { LeaderFeatures, Settings } from '../services.ts';
import { broadcastLobby } from './broadcasts/lobby.ts';
import { broadcastToPlayers } from './broadcasts/players.ts';
import { broadcastSeasons } from './broadcasts/seasons.ts';
import { SpectatorCounts } from './broadcasts/spectators.ts';
import { broadcastTournaments } from './broadcasts/tournaments.ts';
import type { Broadcaster, SocketData } from './rooms.ts';

export const TOO_MANY_HANDSHAKES = message(
  'limits.handshakes',
  'too many connections are being opened from your network',
);
export const TOO_MANY_CONNECTIONS = message(
  'limits.networkConnections',
  'too many connections come from your network',
);

/** The connections of every node, as the leader knows them. It limits them, and sends them its events. */
export class Connections {
  private readonly sockets = new Map<string, SocketData>();
  private readonly countByAddress = new Map<string, number>();
  private readonly handshakes: RateLimiter;
  private readonly spectators: SpectatorCounts;

  constructor(
    private readonly features: LeaderFeatures,
    broadcaster: Broadcaster,
    private readonly settings: Settings,
  ) {
    this.handshakes = new RateLimiter(settings.limits.handshakesPerAddress, TOO_MANY_HANDSHAKES);
    this.spectators = new SpectatorCounts(broadcaster, features.matchIndex);
    broadcastToPlayers(broadcaster.io, features);
    broadcastLobby(broadcaster, features.lobby);
    broadcastTournaments(broadcaster, this.sockets, features, settings.log);
    broadcastSeasons(broadcaster.io, features.seasons);
  }

  /** Returns the player, or null for a spectator. Throws if the connection is not allowed. */
  async admit(address: string, token: string | null): Promise<Player | null> {
    const [{ players, presence }, { limits }] = [this.features, this.settings];
    await this.handshakes.spend(address);
    if ((this.countByAddress.get(address) ?? 0) >= limits.connectionsPerAddress) {
      throw requestError('ERR_RATE_LIMIT', TOO_MANY_CONNECTIONS);
    }
    if (token === null) return null;
    const player = await players.identify(token);
    if (((await presence.find(player.id))?.connections ?? 0) >= limits.connectionsPerPlayer) {
      throw requestError(
        'ERR_RATE_LIMIT',
        message('limits.tabs', 'you have {count} tabs or connections open; close one', {
          count: limits.connectionsPerPlayer,
        }),
      );
    }
    return player;
  }

  async connect(id: string, data: SocketData): Promise<void> {
    this.sockets.set(id, data);
    addTo(this.countByAddress, data.address, 1);
    if (data.player) await this.features.presence.connect(data.player.id, data.address);
  }

  async disconnect(id: string): Promise<void> {
    const data = this.sockets.get(id);
    if (!data) return;
    this.sockets.delete(id);
    addTo(this.countByAddress, data.address, -1);
    if (data.player) await this.features.presence.disconnect(data.player.id);
  }

  count(): Promise<number> {
    return Promise.resolve(this.sockets.size);
  }

  /** Call it when a watcher has joined the match's room. */
  async countSpectators(matchId: string): Promise<number> {
    const record = await this.features.matchIndex.lookUp(matchId);
    return record ? this.spectators.update(record) : 0;
  }
}
