import { EventEmitter } from 'node:events';

export interface OnlinePlayer {
  connections: number;
  /** Of the newest connection. It is forgotten when the last one closes. */
  address: string;
}

/** Who is online. A player may have many connections, and is online while any is open. */
export class Presence extends EventEmitter<{ change: [playerId: string, isOnline: boolean] }> {
  private readonly players = new Map<string, OnlinePlayer>();

  /** Undefined while the player is offline. */
  find(playerId: string): Promise<OnlinePlayer | undefined> {
    return Promise.resolve(this.players.get(playerId));
  }

  /** In the order in which they came online. */
  onlineIds(): Promise<string[]> {
    return Promise.resolve([...this.players.keys()]);
  }

  count(): Promise<number> {
    return Promise.resolve(this.players.size);
  }

  connect(playerId: string, address: string): Promise<void> {
    const before = this.players.get(playerId)?.connections ?? 0;
    this.players.set(playerId, { connections: before + 1, address });
    if (before === 0) this.emit('change', playerId, true);
    return Promise.resolve();
  }

  disconnect(playerId: string): Promise<void> {
    const player = this.players.get(playerId);
    if (player && player.connections > 1)
      this.players.set(playerId, { ...player, connections: player.connections - 1 });
    else if (this.players.delete(playerId)) this.emit('change', playerId, false);
    return Promise.resolve();
  }
}

export type OnlineIds = ReadonlySet<string>;

/** A feature's own copy of who is online, kept up to date. Call it before anyone connects. */
export function trackOnline(presence: Presence): OnlineIds {
  const online = new Set<string>();
  presence.on('change', (id, isOnline) => (isOnline ? online.add(id) : online.delete(id)));
  return online;
}
