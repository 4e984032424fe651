import { EventEmitter } from 'node:events';

/** Who is online. A player may have many connections, and is online while any is open. */
export class Presence extends EventEmitter<{ change: [playerId: string] }> {
  private readonly connections = new Map<string, number>();

  get size(): number {
    return this.connections.size;
  }

  isOnline(playerId: string): boolean {
    return this.connections.has(playerId);
  }

  arrive(playerId: string): void {
    const before = this.connections.get(playerId) ?? 0;
    this.connections.set(playerId, before + 1);
    if (before === 0) this.emit('change', playerId);
  }

  depart(playerId: string): void {
    const left = (this.connections.get(playerId) ?? 0) - 1;
    if (left > 0) this.connections.set(playerId, left);
    else if (this.connections.delete(playerId)) this.emit('change', playerId);
  }
}
