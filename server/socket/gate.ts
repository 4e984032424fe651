import type { IncomingMessage } from 'node:http';
import { Rate } from '../rate.ts';
import { refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { boundBacklog, cut, type Wire } from './backlog.ts';
import { boundIntake } from './intake.ts';
import type { Connection } from './rooms.ts';

/** A typed refusal needs a connection to travel on, so the bare ones are cut off only well past a limit. */
const HEADROOM = 1.25;

/** Who may connect. */
export class Gate {
  private readonly openByAddress = new Map<string, number>();
  private readonly wires = new WeakMap<Wire, { address: string; hasKnocked: boolean }>();
  private readonly handshakes: Rate;
  private readonly entries: Rate;
  private hasRefusedOrigin = false;
  open = 0;

  constructor(private readonly services: Services) {
    const cause = 'too many connections are being opened from your network';
    this.handshakes = new Rate(services.limits.handshakesPerAddress * HEADROOM, cause);
    this.entries = new Rate(services.limits.handshakesPerAddress, cause);
  }

  /** Before a connection exists. */
  async screen(request: IncomingMessage): Promise<void> {
    const { callers, log } = this.services;
    if (!callers.hasFriendlyOrigin(request)) {
      // The first may well be the operator's own, through a proxy that changes the Host header.
      const { origin, host } = request.headers;
      log[this.hasRefusedOrigin ? 'info' : 'warn'](
        { origin, host },
        'refused a socket from another origin',
      );
      this.hasRefusedOrigin = true;
      throw refusal('ERR_FORBIDDEN', 'pages of that origin may not connect; see --allow-origin');
    }
    const address = callers.addressOf(request);
    await this.handshakes.spend(address);
    this.requireRoom(address, HEADROOM);
  }

  track(wire: Wire): void {
    const address = this.services.callers.addressOf(wire.request);
    const count = (change: number): void => {
      this.open += change;
      const left = (this.openByAddress.get(address) ?? 0) + change;
      if (left > 0) this.openByAddress.set(address, left);
      else this.openByAddress.delete(address);
    };
    this.wires.set(wire, { address, hasKnocked: false });
    count(1);
    wire.once('close', () => count(-1));
    const { metrics, limits } = this.services;
    boundBacklog(wire, () => metrics.dropped.inc({ cause: 'slow' }));
    boundIntake(wire, limits.bytesPerConnection, () => metrics.dropped.inc({ cause: 'flood' }));
  }

  /** Finds out who is calling, or throws the refusal that they get as a `connect_error`. */
  async admit(socket: Connection): Promise<void> {
    const { players, presence, limits } = this.services;
    const visit = this.wires.get(socket.conn);
    // A stock client dials afresh each time. Many sockets on one connection would pass every count.
    if (!visit || visit.hasKnocked) {
      cut(socket.conn);
      throw refusal('ERR_BAD_REQUEST', 'a connection carries one socket; open a new one');
    }
    visit.hasKnocked = true;
    const { address } = visit;
    socket.data.address = address;
    await this.entries.spend(address);
    this.requireRoom(address, 1);
    const { token } = socket.handshake.auth as { token?: unknown };
    if (token === undefined || token === null) return;
    const player = await players.identify(token);
    if (presence.connectionsOf(player.id) >= limits.connectionsPerPlayer) {
      throw refusal(
        'ERR_RATE_LIMIT',
        `you have ${limits.connectionsPerPlayer} tabs or connections open; close one`,
      );
    }
    socket.data.player = player;
  }

  private requireRoom(address: string, headroom: number): void {
    const { connections, connectionsPerAddress } = this.services.limits;
    if (this.open > connections * headroom)
      throw refusal('ERR_RATE_LIMIT', 'this server is full; try again later');
    if ((this.openByAddress.get(address) ?? 0) > connectionsPerAddress * headroom) {
      throw refusal('ERR_RATE_LIMIT', 'too many connections come from your network');
    }
  }
}
