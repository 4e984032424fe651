import type { Player } from '../../shared/protocol/http.ts';
import type { LeaderServices } from '../api/services.ts';
import type { Broadcaster, SocketData } from '../api/socket/rooms.ts';
import { trackOnline, type OnlineIds } from '../features/presence/index.ts';

/** By then every node has listed its sockets to a new leader. */
const LISTED_AFTER_MS = 1000;

export interface SocketState {
  id: string;
  data: SocketData;
  rooms: string[];
}

/** What the leader tells each node about players. */
export interface PlayerNotices {
  setOnline(playerId: string, isOnline: boolean): void;
  setAllOnline(playerIds: string[]): void;
  rename(player: Player): void;
}

/** The leader's copy of each node's sockets and their rooms. Nodes list theirs, and then report changes. */
export class RemoteSessions {
  private readonly nodes = new Map<string, PlayerNotices>();
  private readonly memberOfSocket = new Map<string, string>();
  private readonly online: OnlineIds;
  /** Until then, nodes keep their own idea of who is online. */
  private isComplete = false;

  constructor(
    private readonly services: Pick<LeaderServices, 'connections' | 'players' | 'presence'>,
    private readonly membership: Broadcaster['membership'],
    private readonly noticesTo: (memberId: string) => PlayerNotices,
  ) {
    this.online = trackOnline(services.presence);
    services.presence.on('change', (id, isOnline) =>
      this.nodes.forEach((node) => node.setOnline(id, isOnline)),
    );
    services.players.on('renamed', (player) => this.nodes.forEach((node) => node.rename(player)));
  }

  /** Call it when the leader begins to take calls. */
  start(): void {
    setTimeout(() => {
      this.isComplete = true;
      for (const node of this.nodes.values()) node.setAllOnline([...this.online]);
    }, LISTED_AFTER_MS).unref();
  }

  register(memberId: string, sockets: SocketState[]): void {
    const node = this.noticesTo(memberId);
    this.nodes.set(memberId, node);
    for (const socket of sockets) this.connect(memberId, socket);
    if (this.isComplete) node.setAllOnline([...this.online]);
  }

  connect(memberId: string, { id, data, rooms }: SocketState): void {
    if (!this.nodes.has(memberId)) return;
    // A node that has joined again brings its sockets along, and its old member may not be removed yet.
    if (this.memberOfSocket.has(id)) this.membership.delAll(id);
    else void this.services.connections.connect(id, data);
    this.memberOfSocket.set(id, memberId);
    void this.membership.addAll(id, new Set(rooms));
  }

  disconnect(id: string): void {
    if (!this.memberOfSocket.delete(id)) return;
    this.membership.delAll(id);
    void this.services.connections.disconnect(id);
  }

  join(id: string, room: string): void {
    if (this.memberOfSocket.has(id)) void this.membership.addAll(id, new Set([room]));
  }

  leave(id: string, room: string): void {
    void this.membership.del(id, room);
  }

  removeMember(memberId: string): void {
    this.nodes.delete(memberId);
    for (const [id, holder] of this.memberOfSocket) if (holder === memberId) this.disconnect(id);
  }
}
