import type { IncomingMessage } from 'node:http';
import { forPrograms, message } from '../../../../shared/text/message.ts';
import { addTo } from '../../../lib/counts.ts';
import { RateLimiter } from '../../../lib/rate-limiter.ts';
import { requestError } from '../../../lib/request-error.ts';
import type { Services } from '../../services.ts';
import {
  createBacklogLimit,
  terminate,
  type ConnectionLimit,
  type EngineSocket,
} from './backlog.ts';
import type { Gateway } from '../gateway.ts';
import { createInboundLimit } from './inbound-limit.ts';
import { TOO_MANY_CONNECTIONS, TOO_MANY_HANDSHAKES } from '../connections.ts';
import type { Connection } from '../rooms.ts';

/**
 * A client gets a proper error code only once it is connected. So the handshake is rejected only
 * this far above a limit, and the exact limit is checked afterwards.
 */
const HEADROOM = 1.25;

export type SocketServices = Pick<Services, 'proxyTrust' | 'limits' | 'log'>;

/** Checks the origin, the handshake rate and the connection limits of this node's sockets. */
export class ConnectionGuard {
  private readonly openByAddress = new Map<string, number>();
  private readonly connections = new WeakMap<
    EngineSocket,
    { address: string; hasSocket: boolean }
  >();
  private readonly handshakes: RateLimiter;
  private readonly limits: ConnectionLimit[];
  private readonly onClose: (this: EngineSocket) => void;
  private hasRefusedOrigin = false;
  private open = 0;

  constructor(
    private readonly services: SocketServices,
    private readonly gateway: Gateway,
  ) {
    this.handshakes = new RateLimiter(
      services.limits.handshakesPerAddress * HEADROOM,
      TOO_MANY_HANDSHAKES,
    );
    this.limits = [
      createBacklogLimit(() => gateway.count({ dropped: 'slow' })),
      createInboundLimit(services.limits.bytesPerConnection, () =>
        gateway.count({ dropped: 'flood' }),
      ),
    ];
    const uncount = (conn: EngineSocket): void => this.count(conn, -1);
    this.onClose = function () {
      uncount(this);
    };
  }

  /** Runs on the HTTP request, before a connection exists. */
  async checkHandshake(request: IncomingMessage): Promise<void> {
    const { proxyTrust, log } = this.services;
    if (!proxyTrust.hasFriendlyOrigin(request)) {
      // Warn once: the cause is often the operator's own proxy, which changes the Host header.
      const { origin, host } = request.headers;
      log[this.hasRefusedOrigin ? 'info' : 'warn'](
        { origin, host },
        'refused a socket from another origin',
      );
      this.hasRefusedOrigin = true;
      throw requestError(
        'ERR_FORBIDDEN',
        forPrograms('pages of that origin may not connect; see --allow-origin'),
      );
    }
    const address = proxyTrust.addressOf(request);
    await this.handshakes.spend(address);
    this.requireCapacity(address, HEADROOM);
  }

  track(conn: EngineSocket): void {
    const address = this.services.proxyTrust.addressOf(conn.request);
    this.connections.set(conn, { address, hasSocket: false });
    this.count(conn, 1);
    conn.on('close', this.onClose);
    for (const limit of this.limits) limit(conn);
  }

  /** Identifies the player, or throws the error that the client gets as `connect_error`. */
  async authenticate(socket: Connection): Promise<void> {
    const tracked = this.connections.get(socket.conn);
    // Normal clients open a connection for each socket. Sharing one would evade the limits.
    if (!tracked || tracked.hasSocket) {
      terminate(socket.conn);
      throw requestError(
        'ERR_BAD_REQUEST',
        forPrograms('a connection carries one socket; open a new one'),
      );
    }
    tracked.hasSocket = true;
    const { address } = tracked;
    socket.data.address = address;
    this.requireCapacity(address, 1);
    const { token, changes, shortReplies } = socket.handshake.auth as Record<string, unknown>;
    socket.data.changes = changes === true;
    socket.data.shortReplies = shortReplies === true;
    socket.data.player = (await this.gateway.authenticate(address, token)) ?? undefined;
  }

  private count(conn: EngineSocket, change: number): void {
    this.open += change;
    addTo(this.openByAddress, this.connections.get(conn)?.address ?? '', change);
  }

  private requireCapacity(address: string, headroom: number): void {
    const { connections, connectionsPerAddress } = this.services.limits;
    if (this.open > connections * headroom)
      throw requestError(
        'ERR_RATE_LIMIT',
        message('server.full', 'this server is full; try again later'),
      );
    if ((this.openByAddress.get(address) ?? 0) > connectionsPerAddress * headroom) {
      throw requestError('ERR_RATE_LIMIT', TOO_MANY_CONNECTIONS);
    }
  }
}
