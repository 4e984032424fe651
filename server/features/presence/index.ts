import { EventEmitter } from 'node:events';

/** Who is online. A player may have many connections, and is online while any is open. */
export class Presence extends EventEmitter<{ change: [playerId: string] }> {
  private readonly online = new Map<string, { connections: number; address: string }>();

  get size(): number {
    return this.online.size;
  }

  isOnline(playerId: string): boolean {
    return this.online.has(playerId);
  }

  connectionsOf(playerId: string): number {
    return this.online.get(playerId)?.connections ?? 0;
  }

  /** Of the newest connection. It is forgotten with the last. */
  addressOf(playerId: string): string | undefined {
    return this.online.get(playerId)?.address;
  }

  newest(count: number): string[] {
    return [...this.online.keys()].slice(-count);
  }

  arrive(playerId: string, address: string): void {
    const before = this.connectionsOf(playerId);
    this.online.set(playerId, { connections: before + 1, address });
    if (before === 0) this.emit('change', playerId);
  }

  depart(playerId: string): void {
    const entry = this.online.get(playerId);
    if (!entry || (entry.connections -= 1) > 0) return;
    this.online.delete(playerId);
    this.emit('change', playerId);
  }
}
