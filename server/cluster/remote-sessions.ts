import type { Player } from '../../shared/protocol/http.ts';
import type { LeaderServices } from '../api/services.ts';
import type { Broadcaster, SocketData } from '../api/socket/rooms.ts';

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
  private readonly socketsByMember = new Map<string, Set<string>>();
  /** Until then, nodes keep their own idea of who is online. */
  private isComplete = false;

  constructor(
    private readonly services: LeaderServices,
    private readonly membership: Broadcaster['membership'],
    private readonly noticesTo: (memberId: string) => PlayerNotices,
  ) {
    const nodes = (): PlayerNotices[] => [...this.socketsByMember.keys()].map(noticesTo);
    services.presence.on('change', (id, isOnline) =>
      nodes().forEach((node) => node.setOnline(id, isOnline)),
    );
    services.players.on('renamed', (player) => nodes().forEach((node) => node.rename(player)));
    setTimeout(() => {
      this.isComplete = true;
      for (const memberId of this.socketsByMember.keys()) void this.sendOnline(memberId);
    }, LISTED_AFTER_MS).unref();
  }

  async register(memberId: string, sockets: SocketState[]): Promise<void> {
    this.socketsByMember.set(memberId, new Set());
    for (const socket of sockets) this.connect(memberId, socket);
    if (this.isComplete) await this.sendOnline(memberId);
  }

  connect(memberId: string, { id, data, rooms }: SocketState): void {
    const sockets = this.socketsByMember.get(memberId);
    if (!sockets || sockets.has(id)) return;
    sockets.add(id);
    void this.membership.addAll(id, new Set(rooms));
    void this.services.connections.connect(id, data);
  }

  disconnect(memberId: string, id: string): void {
    if (!this.socketsByMember.get(memberId)?.delete(id)) return;
    this.membership.delAll(id);
    void this.services.connections.disconnect(id);
  }

  join(id: string, room: string): void {
    if (this.membership.sids.has(id)) void this.membership.addAll(id, new Set([room]));
  }

  leave(id: string, room: string): void {
    void this.membership.del(id, room);
  }

  removeMember(memberId: string): void {
    for (const id of this.socketsByMember.get(memberId) ?? []) this.disconnect(memberId, id);
    this.socketsByMember.delete(memberId);
  }

  private async sendOnline(memberId: string): Promise<void> {
    this.noticesTo(memberId).setAllOnline(await this.services.presence.onlineIds());
  }
}
