import type { Patch, TournamentVersion } from '../../shared/protocol/changes.ts';
import type { Player } from '../../shared/protocol/http.ts';
import { hasEnded, type Match } from '../../shared/protocol/match.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import type { DispatchResult, Gateway, MetricEvent, Request } from '../api/socket/gateway.ts';
import { tournamentRoom, watchersRoom, type Connection, type Io } from '../api/socket/rooms.ts';
import type { Session } from '../api/socket/rooms.ts';
import type { Bus } from './bus.ts';
import { RpcClient } from './rpc-client.ts';
import type { SocketState } from './messages.ts';

/** Longer than any valid token, so that an oversized one can be truncated before it is sent on. */
const MAX_TOKEN_LENGTH = 200;

/** The gateway of a cluster node. It forwards everything to the leader. */
export class RemoteGateway implements Gateway {
  readonly rpc: RpcClient;
  /**
   * Each socket's unfinished matches and tournaments. A new leader sends these too, since they may
   * have ended during the outage.
   */
  private readonly awaited = new WeakMap<Connection, Set<string>>();

  constructor(
    private readonly io: Io,
    bus: Bus,
  ) {
    this.rpc = new RpcClient(bus, () =>
      [...io.sockets.sockets.values()].map((each) => this.stateOf(each)),
    );
    bus.on('message', (message) => {
      if ((message.type === 'join' || message.type === 'leave') && this.rpc.follows(message)) {
        void io.sockets.sockets.get(message.socketId)?.[message.type](message.room);
      }
    });
  }

  authenticate(address: string, token: unknown): Promise<Player | null> {
    const isAbsent = token === undefined || token === null;
    const text = typeof token === 'string' ? token.slice(0, MAX_TOKEN_LENGTH) : '';
    return this.rpc.request('admit', { address, token: isAbsent ? null : text });
  }

  connect({ id, data }: Session): void {
    const socket = this.io.sockets.sockets.get(id);
    if (socket && data.player) this.trackUnfinished(socket);
    this.rpc.call('enter', { id, ...data });
  }

  disconnect({ id }: Session): void {
    this.rpc.call('exit', { id });
  }

  dispatch({ id }: Session, request: Request, answer: (answer: DispatchResult) => void): void {
    this.rpc.call('ask', { id, request }, (outcome) =>
      answer('fault' in outcome ? { reply: { ok: false, error: outcome.fault } } : outcome.value),
    );
  }

  count(event: MetricEvent): void {
    this.rpc.call('note', event);
  }

  private trackUnfinished(socket: Connection): void {
    const awaited = new Set<string>();
    this.awaited.set(socket, awaited);
    const mark = (room: string, isAwaited: boolean): unknown =>
      isAwaited ? awaited.add(room) : awaited.delete(room);
    const isMe = (entry: { playerId: string } | null): boolean =>
      entry?.playerId === socket.data.player?.id;
    socket.onAnyOutgoing((event: string, payload: unknown, ...rest: unknown[]) => {
      if (event === 'match') {
        const { id, phase, seats } = payload as Match;
        mark(watchersRoom(id), !hasEnded(phase) && seats.some(isMe));
      } else if (event === 'tournament') {
        const { id, phase } = payload as Tournament;
        mark(tournamentRoom(id), phase !== 'finished');
      } else if (event === 'tournament:version') {
        const { tournamentId, tournament } = payload as TournamentVersion;
        mark(tournamentRoom(tournamentId), tournament?.phase !== 'finished');
      } else if (event === 'tournament:change') {
        const { set = [] } = rest.at(-1) as Patch;
        const ends = set.some(([[field], value]) => field === 'phase' && value === 'finished');
        mark(tournamentRoom(String(payload)), !ends);
      } else if (event === 'tournament:deleted') mark(tournamentRoom(String(payload)), false);
    });
  }

  private stateOf(socket: Connection): SocketState {
    const { id, data, handshake, rooms } = socket;
    return {
      id,
      address: data.address,
      changes: data.changes,
      shortReplies: data.shortReplies,
      token: data.player ? String(handshake.auth.token) : null,
      rooms: [...rooms].filter((room) => room !== id),
      awaited: [...(this.awaited.get(socket) ?? [])],
    };
  }
}
