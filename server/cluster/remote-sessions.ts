import type { Player } from '../../shared/protocol/http.ts';
import { RequestError } from '../lib/request-error.ts';
import type { Services } from '../api/services.ts';
import { catchUp } from '../api/socket/broadcasts/catch-up.ts';
import type { LocalGateway } from '../api/socket/local-gateway.ts';
import type { Broadcaster, Visitor } from '../api/socket/rooms.ts';
import type { Visit } from './messages.ts';

/** Leaves the pool connections for commits and the lease. */
const LOOK_UPS_AT_A_TIME = 6;

/** Tells a node that one of its sockets joins or leaves a room. */
export type Move = (type: 'join' | 'leave', socketId: string, room: string) => void;

/** The sockets of one node, as the owner knows them. */
export class RemoteSessions {
  heardAt = performance.now();
  private readonly visitors = new Map<string, Visitor>();
  private isGone = false;

  constructor(
    private readonly gateway: LocalGateway,
    private readonly stage: Broadcaster,
    private readonly services: Services,
    private readonly move: Move,
  ) {}

  find(id: string): Visitor | undefined {
    return this.visitors.get(id);
  }

  /** Takes in sockets that were connected before. Each token is checked again: it may be revoked. */
  async takeIn(visits: Visit[]): Promise<void> {
    const players: (Player | null | undefined)[] = [];
    for (let start = 0; start < visits.length; start += LOOK_UPS_AT_A_TIME) {
      const some = visits.slice(start, start + LOOK_UPS_AT_A_TIME);
      players.push(...(await Promise.all(some.map(({ token }) => this.identify(token)))));
    }
    if (this.isGone) return;
    const absentees = [];
    for (const [index, { id, address, rooms, awaited }] of visits.entries()) {
      const player = players[index];
      if (player === null) {
        this.stage.io.to(id).disconnectSockets(true);
        continue;
      }
      this.enter(id, { address, player }, rooms);
      absentees.push({ id, playerId: player?.id, rooms: [...new Set([...rooms, ...awaited])] });
    }
    await catchUp(absentees, this.stage, this.gateway.spectators, this.services);
  }

  enter(id: string, data: Visitor['data'], joined: string[] = []): void {
    if (this.visitors.has(id)) return;
    const { census, io } = this.stage;
    const rooms = new Set(joined);
    const visitor: Visitor = {
      id,
      data,
      rooms,
      join: (room) => {
        // A request may end after its socket has gone.
        if (this.visitors.get(id) !== visitor) return;
        rooms.add(room);
        void census.addAll(id, new Set([room]));
        this.move('join', id, room);
      },
      leave: (room) => {
        rooms.delete(room);
        void census.del(id, room);
        this.move('leave', id, room);
      },
      emit: (event, ...args) => io.to(id).emit(event, ...args),
    };
    this.visitors.set(id, visitor);
    void census.addAll(id, rooms);
    this.gateway.enter(visitor);
  }

  exit(id: string): void {
    const visitor = this.visitors.get(id);
    if (!visitor) return;
    this.visitors.delete(id);
    this.stage.census.delAll(id);
    this.gateway.exit(visitor);
  }

  dismiss(): void {
    this.isGone = true;
    for (const id of this.visitors.keys()) this.exit(id);
  }

  /** Undefined for a spectator, and null for a token that is no longer good. */
  private async identify(token: string | null): Promise<Player | null | undefined> {
    if (token === null) return undefined;
    return this.services.players.identify(token).catch((error: unknown) => {
      if (error instanceof RequestError) return null;
      throw error;
    });
  }
}
