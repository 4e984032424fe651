import type { Player } from '../../shared/protocol/http.ts';
import { RequestError } from '../lib/request-error.ts';
import type { Services } from '../api/services.ts';
import { catchUp } from '../api/socket/broadcasts/catch-up.ts';
import type { LocalGateway } from '../api/socket/local-gateway.ts';
import type { Broadcaster, Session } from '../api/socket/rooms.ts';
import type { SocketState } from './messages.ts';

/** Leaves some of the pool's connections free for commits. */
const CONCURRENT_LOOKUPS = 6;

/** Tells a node that one of its sockets joins or leaves a room. */
export type SendRoomChange = (type: 'join' | 'leave', socketId: string, room: string) => void;

/** The leader's sessions for the sockets of one node. */
export class RemoteSessions {
  heardAt = performance.now();
  private readonly sessions = new Map<string, Session>();
  private isClosed = false;

  constructor(
    private readonly gateway: LocalGateway,
    private readonly broadcaster: Broadcaster,
    private readonly services: Services,
    private readonly sendRoomChange: SendRoomChange,
  ) {}

  find(id: string): Session | undefined {
    return this.sessions.get(id);
  }

  /** Restores sockets that were already connected. A token may have been revoked since. */
  async restore(sockets: SocketState[]): Promise<void> {
    const players: (Player | null | undefined)[] = [];
    for (let start = 0; start < sockets.length; start += CONCURRENT_LOOKUPS) {
      const some = sockets.slice(start, start + CONCURRENT_LOOKUPS);
      players.push(...(await Promise.all(some.map(({ token }) => this.identify(token)))));
    }
    if (this.isClosed) return;
    const staleSessions = [];
    for (const [
      index,
      { id, address, rooms, awaited, changes, shortReplies },
    ] of sockets.entries()) {
      const player = players[index];
      if (player === null) {
        this.broadcaster.io.to(id).disconnectSockets(true);
        continue;
      }
      this.connect(id, { address, player, changes, shortReplies }, rooms);
      const staleRooms = [...new Set([...rooms, ...awaited])];
      staleSessions.push({ id, playerId: player?.id, changes, rooms: staleRooms });
    }
    await catchUp(staleSessions, this.broadcaster, this.gateway.spectators, this.services);
  }

  connect(id: string, data: Session['data'], joined: string[] = []): void {
    if (this.sessions.has(id)) return;
    const { membership, io } = this.broadcaster;
    const rooms = new Set(joined);
    const session: Session = {
      id,
      data,
      rooms,
      join: (room) => {
        // A request may end after its socket has gone.
        if (this.sessions.get(id) !== session) return;
        rooms.add(room);
        void membership.addAll(id, new Set([room]));
        this.sendRoomChange('join', id, room);
      },
      leave: (room) => {
        rooms.delete(room);
        void membership.del(id, room);
        this.sendRoomChange('leave', id, room);
      },
      emit: (event, ...args) => io.to(id).emit(event, ...args),
    };
    this.sessions.set(id, session);
    void membership.addAll(id, rooms);
    this.gateway.connect(session);
  }

  disconnect(id: string): void {
    const session = this.sessions.get(id);
    if (!session) return;
    this.sessions.delete(id);
    this.broadcaster.membership.delAll(id);
    this.gateway.disconnect(session);
  }

  disconnectAll(): void {
    this.isClosed = true;
    for (const id of this.sessions.keys()) this.disconnect(id);
  }

  /** Undefined for a spectator, and null for a token that is no longer valid. */
  private async identify(token: string | null): Promise<Player | null | undefined> {
    if (token === null) return undefined;
    return this.services.players.identify(token).catch((error: unknown) => {
      if (error instanceof RequestError) return null;
      throw error;
    });
  }
}
