import type { Player } from '../../../shared/protocol/http.ts';
import { addTo } from '../../lib/counts.ts';
import { presentMatch, presentOffer, presentOwnSeat } from '../../features/matches/present.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import { broadcastChanges } from './broadcasts/matches.ts';
import type { Answer, Gateway, MetricEvent, Request } from './gateway.ts';
import { createHandlers } from './handlers.ts';
import type { Handlers } from './handling.ts';
import { broadcastLobby } from './broadcasts/lobby.ts';
import { SocketRateLimiter } from './rate-limit.ts';
import { answerRequest } from './dispatch.ts';
import { playerRoom, type Broadcaster, type Session } from './rooms.ts';
import { Spectators } from './broadcasts/spectators.ts';
import { broadcastTournaments } from './broadcasts/tournaments.ts';

export const TOO_MANY_HANDSHAKES = 'too many connections are being opened from your network';
export const TOO_MANY_CONNECTIONS = 'too many connections come from your network';

/** The hall of the process that runs the features. Its limits count the visitors of every node. */
export class LocalGateway implements Gateway {
  readonly spectators: Spectators;
  private readonly sessions = new Map<string, Session>();
  private readonly countByAddress = new Map<string, number>();
  private readonly entries: RateLimiter;
  private readonly rateLimiter: SocketRateLimiter;
  private readonly handlers: Handlers;

  constructor(
    private readonly services: Services,
    broadcaster: Broadcaster,
  ) {
    const { limits, matchManager, players, metrics } = services;
    this.entries = new RateLimiter(limits.handshakesPerAddress, TOO_MANY_HANDSHAKES);
    this.rateLimiter = new SocketRateLimiter(limits);
    this.spectators = new Spectators(broadcaster, matchManager);
    this.handlers = createHandlers(services, this.spectators, this.rateLimiter);
    metrics.gauge(
      'connections',
      'Open sockets, of players and spectators',
      () => this.sessions.size,
    );
    players.on('renamed', (player) => {
      for (const id of broadcaster.membership.rooms.get(playerRoom(player.id)) ?? []) {
        const session = this.sessions.get(id);
        if (session) session.data.player = player;
      }
    });
    broadcastChanges(broadcaster.io, services);
    broadcastLobby(broadcaster, services.lobby);
    broadcastTournaments(broadcaster, services);
  }

  async authenticate(address: string, token: unknown): Promise<Player | null> {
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

  connect(session: Session): void {
    const { player, address } = session.data;
    const { announcement } = this.services.moderation;
    this.sessions.set(session.id, session);
    addTo(this.countByAddress, address, 1);
    if (announcement) session.emit('announcement', announcement);
    if (player) this.welcome(session, player);
  }

  disconnect({ id, data: { player, address } }: Session): void {
    this.sessions.delete(id);
    addTo(this.countByAddress, address, -1);
    if (player) this.services.presence.depart(player.id);
  }

  dispatch(session: Session, request: Request, answer: (answer: Answer) => void): void {
    const { handlers, rateLimiter, services } = this;
    answerRequest(session, request, { handlers, rateLimiter, services })
      .then(answer)
      .catch((error: unknown) => services.log.error({ err: error }, 'could not send a reply'));
  }

  count(event: MetricEvent): void {
    const { refusals, dropped } = this.services.metrics;
    if ('refused' in event) refusals.inc({ code: event.refused });
    else dropped.inc({ cause: event.dropped });
  }

  /** A player is known by token, so a new connection just gets the current state of their matches. */
  private welcome(session: Session, player: Player): void {
    const { matchManager, presence, queue, tournaments } = this.services;
    const playerId = player.id;
    presence.arrive(playerId, session.data.address);
    void session.join(playerRoom(playerId));
    session.emit('player', player);
    session.emit('queue', queue.placeOf(playerId));
    for (const tournament of tournaments.unfinishedOf(playerId)) {
      session.emit('tournament', tournaments.present(tournament));
    }
    matchManager.forEachSafely(matchManager.active.of(playerId), (state) => {
      const own = presentOwnSeat(state, playerId);
      if (own) session.emit('seat', own);
      session.emit('match', presentMatch(state, presence, playerId));
    });
    for (const offer of matchManager.active.offeredTo(playerId))
      session.emit('rematch', presentOffer(offer));
  }
}
