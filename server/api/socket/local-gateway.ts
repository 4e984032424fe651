import type { Player } from '../../../shared/protocol/http.ts';
import { addTo } from '../../lib/counts.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { requestError, unlessNotFound } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import type { DispatchResult, Gateway, MetricEvent, Request } from './gateway.ts';
import { broadcastLobby } from './broadcasts/lobby.ts';
import { playerRoom, type Broadcaster, type Session } from './rooms.ts';
import { broadcastTournaments, sendTournament } from './broadcasts/tournaments.ts';
import { broadcastMatches } from './broadcasts/matches.ts';
import { broadcastToPlayers } from './broadcasts/players.ts';
import { broadcastSeasons } from './broadcasts/seasons.ts';
import { SpectatorCounts } from './broadcasts/spectators.ts';
import { Dispatcher } from './dispatch.ts';
import { createSocketHandlers } from './handlers.ts';

export const TOO_MANY_HANDSHAKES = 'too many connections are being opened from your network';
export const TOO_MANY_CONNECTIONS = 'too many connections come from your network';

/** The gateway in the process that runs the features. Its limits count the sockets of every node. */
export class LocalGateway implements Gateway {
  readonly spectators: SpectatorCounts;
  private readonly sessions = new Map<string, Session>();
  private readonly countByAddress = new Map<string, number>();
  private readonly handshakes: RateLimiter;
  private readonly dispatcher: Dispatcher;
  /** A session's requests wait for this, so that no reply overtakes the initial state. */
  private readonly initialised = new WeakMap<Session, Promise<void>>();

  constructor(
    private readonly services: Services,
    broadcaster: Broadcaster,
  ) {
    const { limits, matches, players, metrics } = services;
    this.handshakes = new RateLimiter(limits.handshakesPerAddress, TOO_MANY_HANDSHAKES);
    this.spectators = new SpectatorCounts(broadcaster, matches);
    this.dispatcher = new Dispatcher(createSocketHandlers(services, this.spectators), services);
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
    broadcastMatches(broadcaster.io, matches);
    broadcastToPlayers(broadcaster.io, services);
    broadcastLobby(broadcaster, services.lobby);
    broadcastTournaments(broadcaster, this.sessions, services);
    broadcastSeasons(broadcaster.io, services.seasons);
  }

  async authenticate(address: string, token: unknown): Promise<Player | null> {
    const { players, presence, limits } = this.services;
    await this.handshakes.spend(address);
    if ((this.countByAddress.get(address) ?? 0) >= limits.connectionsPerAddress) {
      throw requestError('ERR_RATE_LIMIT', TOO_MANY_CONNECTIONS);
    }
    if (token === undefined || token === null) return null;
    const player = await players.identify(token);
    if (((await presence.find(player.id))?.connections ?? 0) >= limits.connectionsPerPlayer) {
      const cause = `you have ${limits.connectionsPerPlayer} tabs or connections open`;
      throw requestError('ERR_RATE_LIMIT', `${cause}; close one`);
    }
    return player;
  }

  connect(session: Session): void {
    const { player, address } = session.data;
    this.sessions.set(session.id, session);
    addTo(this.countByAddress, address, 1);
    if (player) {
      void this.services.presence.connect(player.id, address);
      void session.join(playerRoom(player.id));
    }
    this.initialised.set(session, this.sendInitialState(session).catch(this.logError));
  }

  disconnect({ id, data: { player, address } }: Session): void {
    this.sessions.delete(id);
    addTo(this.countByAddress, address, -1);
    if (player) void this.services.presence.disconnect(player.id);
  }

  dispatch(session: Session, request: Request, answer: (answer: DispatchResult) => void): void {
    (this.initialised.get(session) ?? Promise.resolve())
      .then(() => this.dispatcher.answer(session, request))
      .then(answer)
      .catch(this.logError);
  }

  count(event: MetricEvent): void {
    const { errors, dropped } = this.services.metrics;
    if ('refused' in event) errors.inc({ code: event.refused });
    else dropped.inc({ cause: event.dropped });
  }

  /** Missed events are not replayed. A new connection gets the current state of all that concerns its player. */
  private async sendInitialState(session: Session): Promise<void> {
    const { matches, moderation, queue, tournaments, turnActions } = this.services;
    const announcement = await moderation.announcement();
    if (announcement) session.emit('announcement', announcement);
    const { player, changes } = session.data;
    if (!player) return;
    session.emit('player', player);
    session.emit('queue', await queue.placeOf(player.id));
    for (const { id } of await tournaments.active(player.id))
      await sendTournament(session, id, changes, this.services).catch(unlessNotFound);
    const { views, offers } = await matches.pendingFor(player.id);
    for (const { own, match } of views) {
      if (own) session.emit('seat', own);
      session.emit('match', match);
    }
    for (const offer of offers) session.emit('rematch', offer);
    await turnActions.markConnected(player.id);
  }

  private readonly logError = (error: unknown): void =>
    this.services.log.error({ err: error }, 'could not send to a socket');
}
