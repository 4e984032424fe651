import type { ErrorInfo } from '../../../shared/engine/result.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { Services } from '../services.ts';
import { sendInitialState } from './broadcasts/initial-state.ts';
import { Dispatcher, type DispatchResult, type Request } from './dispatch.ts';
import { createSocketHandlers } from './handlers.ts';
import { playerRoom, type Connection, type Io } from './rooms.ts';

/** Longer than any valid token, so that an oversized one is cut before it is sent to the leader. */
const MAX_TOKEN_LENGTH = 200;

/** A connection that a node has rejected or dropped by itself. */
type MetricEvent = { refused: ErrorInfo['code'] } | { dropped: 'slow' | 'flood' };

/** What the sockets of this node talk to. */
export class Gateway {
  /** Those that have not been answered. */
  pendingRequests = 0;
  private readonly dispatcher: Dispatcher;
  /** A socket's requests wait for this, so that no reply overtakes the initial state. */
  private readonly initialising = new Map<Connection, Promise<void>>();

  constructor(
    private readonly io: Io,
    private readonly services: Services,
  ) {
    this.dispatcher = new Dispatcher(createSocketHandlers(services), services);
  }

  /** Returns the player, or null for a spectator. Throws if the connection is not allowed. */
  authenticate(address: string, token: unknown): Promise<Player | null> {
    const isAbsent = token === undefined || token === null;
    const text = typeof token === 'string' ? token.slice(0, MAX_TOKEN_LENGTH) : '';
    return this.services.connections.admit(address, isAbsent ? null : text);
  }

  connect(socket: Connection): void {
    const { id, data } = socket;
    void this.services.connections.connect(id, data);
    const initialised = Promise.resolve(data.player && socket.join(playerRoom(data.player.id)))
      .then(() => sendInitialState(socket, this.services))
      .catch(this.logError)
      .finally(() => this.initialising.delete(socket));
    this.initialising.set(socket, initialised);
  }

  disconnect({ id }: Connection): void {
    void this.services.connections.disconnect(id);
  }

  dispatch(socket: Connection, request: Request, answer: (answer: DispatchResult) => void): void {
    this.pendingRequests += 1;
    (this.initialising.get(socket) ?? Promise.resolve())
      .then(() => this.dispatcher.answer(socket, request))
      .then(answer)
      .catch(this.logError)
      .finally(() => (this.pendingRequests -= 1));
  }

  /** Has the player's later requests made under the new name. */
  rename(player: Player): void {
    const { adapter, sockets } = this.io.sockets;
    for (const id of adapter.rooms.get(playerRoom(player.id)) ?? []) {
      const socket = sockets.get(id);
      if (socket) socket.data.player = player;
    }
  }

  count(event: MetricEvent): void {
    const { errors, dropped } = this.services.metrics;
    if ('refused' in event) errors.inc({ code: event.refused });
    else dropped.inc({ cause: event.dropped });
  }

  private readonly logError = (error: unknown): void =>
    this.services.log.error({ err: error }, 'could not send to a socket');
}
