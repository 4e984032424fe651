import type { Player } from '../../../shared/protocol/http.ts';
import { addTo } from '../../lib/counts.ts';
import { presentMatch, presentOffer, presentOwnSeat } from '../../features/matches/present.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import { broadcastChanges } from './broadcasts/matches.ts';
import type { Answer, Gateway, Incident, Request } from './gateway.ts';
import { createHandlers } from './handlers.ts';
import type { Handlers } from './handling.ts';
import { broadcastLobby } from './broadcasts/lobby.ts';
import { SocketRateLimiter } from './rate-limit.ts';
import { answerRequest } from './dispatch.ts';
import { playerRoom, type Broadcaster, type Visitor } from './rooms.ts';
import { Spectators } from './broadcasts/spectators.ts';
import { broadcastTournaments } from './broadcasts/tournaments.ts';

export const TOO_MANY_HANDSHAKES = 'too many connections are being opened from your network';
export const TOO_MANY_CONNECTIONS = 'too many connections come from your network';

/** The hall of the process that runs the features. Its limits count the visitors of every node. */
export class LocalGateway implements Gateway {
  readonly spectators: Spectators;
  private readonly visitors = new Map<string, Visitor>();
  private readonly countByAddress = new Map<string, number>();
  private readonly entries: RateLimiter;
  private readonly rateLimiter: SocketRateLimiter;
  private readonly handlers: Handlers;

  constructor(
    private readonly services: Services,
    stage: Broadcaster,
  ) {
    const { limits, matchManager, players, metrics } = services;
    this.entries = new RateLimiter(limits.handshakesPerAddress, TOO_MANY_HANDSHAKES);
    this.rateLimiter = new SocketRateLimiter(limits);
    this.spectators = new Spectators(stage, matchManager);
    this.handlers = createHandlers(services, this.spectators, this.rateLimiter);
    metrics.gauge(
      'connections',
      'Open sockets, of players and spectators',
      () => this.visitors.size,
    );
    players.on('renamed', (player) => {
      for (const id of stage.census.rooms.get(playerRoom(player.id)) ?? []) {
        const visitor = this.visitors.get(id);
        if (visitor) visitor.data.player = player;
      }
    });
    broadcastChanges(stage.io, services);
    broadcastLobby(stage, services.lobby);
    broadcastTournaments(stage, services);
  }

  async admit(address: string, token: unknown): Promise<Player | null> {
    const { players, presence, limits } = this.services;
    await this.entries.spend(address);
    if ((this.countByAddress.get(address) ?? 0) >= limits.connectionsPerAddress) {
      throw requestError('ERR_RATE_LIMIT', TOO_MANY_CONNECTIONS);
    }
    if (token === undefined || token === null) return null;
    const player = await players.identify(token);
    if (presence.connectionsOf(player.id) >= limits.connectionsPerPlayer) {
      const cause = `you have ${limits.connectionsPerPlayer} tabs or connections open`;
      throw requestError('ERR_RATE_LIMIT', `${cause}; close one`);
    }
    return player;
  }

  enter(visitor: Visitor): void {
    const { player, address } = visitor.data;
    const { announcement } = this.services.moderation;
    this.visitors.set(visitor.id, visitor);
    addTo(this.countByAddress, address, 1);
    if (announcement) visitor.emit('announcement', announcement);
    if (player) this.welcome(visitor, player);
  }

  exit({ id, data: { player, address } }: Visitor): void {
    this.visitors.delete(id);
    addTo(this.countByAddress, address, -1);
    if (player) this.services.presence.depart(player.id);
  }

  ask(visitor: Visitor, request: Request, answer: (answer: Answer) => void): void {
    const { handlers, rateLimiter, services } = this;
    answerRequest(visitor, request, { handlers, rateLimiter, services })
      .then(answer)
      .catch((error: unknown) => services.log.error({ err: error }, 'could not send a reply'));
  }

  note(incident: Incident): void {
    const { refusals, dropped } = this.services.metrics;
    if ('refused' in incident) refusals.inc({ code: incident.refused });
    else dropped.inc({ cause: incident.dropped });
  }

  /** A player is known by token, so a new connection just gets the current state of their matches. */
  private welcome(visitor: Visitor, player: Player): void {
    const { matchManager, presence, queue, tournaments } = this.services;
    const playerId = player.id;
    presence.arrive(playerId, visitor.data.address);
    void visitor.join(playerRoom(playerId));
    visitor.emit('player', player);
    visitor.emit('queue', queue.placeOf(playerId));
    for (const tournament of tournaments.unfinishedOf(playerId)) {
      visitor.emit('tournament', tournaments.present(tournament));
    }
    matchManager.forEachSafely(matchManager.unfinished.of(playerId), (state) => {
      const own = presentOwnSeat(state, playerId);
      if (own) visitor.emit('seat', own);
      visitor.emit('match', presentMatch(state, presence, playerId));
    });
    for (const offer of matchManager.unfinished.offeredTo(playerId))
      visitor.emit('rematch', presentOffer(offer));
  }
}
