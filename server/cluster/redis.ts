import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createShardedAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import type { Adapter } from 'socket.io-adapter';
import type { Namespace, ServerOptions } from 'socket.io';
import type { Log } from '../lib/log.ts';
import { causeOf, isUntrustedCertificate, PlainError } from '../lib/plain-error.ts';
import { withoutPassword } from '../lib/secrets.ts';
import { withLocalDelivery, type Senders } from './local-delivery.ts';

const RETRY_MS = 200;
const PING_MS = 1000;
/** A connection is down if a ping is unanswered for this long, and reconnects if idle as long. */
const TIMEOUT_MS = 3000;

const REDIS_CLUSTER_UNSUPPORTED =
  'it is part of a Redis Cluster, and Muster needs a single Redis server';

type Client = ReturnType<typeof createClient>;

/** The two connections that Socket.IO's adapter needs. They reconnect automatically. */
export class Redis extends EventEmitter<{ up: []; down: [] }> {
  isUp = false;
  private hasBeenUp = false;
  private readonly clients: [publisher: Client, subscriber: Client];
  /** When each ping that is still unanswered was sent. */
  private readonly pingedAt = new Map<Client, number>();
  private readonly timer: NodeJS.Timeout;

  constructor(url: string, log: Log) {
    super();
    const newClient = (): Client =>
      createClient({
        url,
        // What could not be sent is stale by the time that Redis is back.
        disableOfflineQueue: true,
        socket: { socketTimeout: TIMEOUT_MS, reconnectStrategy: () => this.hasBeenUp && RETRY_MS },
      });
    this.clients = [newClient(), newClient()];
    const updateStatus = (error?: unknown): void => {
      const hasTimedOut = [...this.pingedAt.values()].some(
        (at) => performance.now() - at > TIMEOUT_MS,
      );
      const isUp = !hasTimedOut && this.clients.every(({ isReady }) => isReady);
      if (isUp === this.isUp) return;
      this.isUp = isUp;
      if (!isUp) log.warn({ err: error }, 'the connection to Redis is lost');
      this.hasBeenUp = true;
      this.emit(isUp ? 'up' : 'down');
    };
    for (const client of this.clients) client.on('ready', updateStatus).on('error', updateStatus);
    this.timer = setInterval(() => {
      // After pending I/O is read, or a stall of this process would look like a timeout.
      setImmediate(updateStatus);
      for (const client of this.clients) this.ping(client);
    }, PING_MS);
  }

  /** Rejects if this Redis cannot carry the nodes' messages. */
  async connect(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.connect()));
    const [publisher] = this.clients;
    // A standalone Redis rejects this command.
    const cluster = await publisher.clusterInfo().catch(() => null);
    if (cluster !== null && !/^cluster_size:1\s/m.test(cluster))
      throw new Error(REDIS_CLUSTER_UNSUPPORTED);
    await publisher.sPublish('muster', '');
  }

  /** One channel for all rooms: with several, an event could overtake the join before it. */
  adapter(clusterId: string, senders: Senders): ServerOptions['adapter'] {
    const options = { channelPrefix: `muster-${clusterId}`, subscriptionMode: 'static' } as const;
    const create = createShardedAdapter(...this.clients, options);
    // Socket.IO calls it with `new`.
    return function (namespace: Namespace): Adapter {
      const adapter = withLocalDelivery(create(namespace), senders);
      // Closing the connections ends the subscriptions, and needs no answer from Redis.
      adapter.close = () => undefined;
      return adapter;
    };
  }

  /** Resolves when all that was sent has reached Redis, or after a timeout. */
  async flush(): Promise<void> {
    const answer = this.clients[0].ping().catch(() => undefined);
    await Promise.race([answer, sleep(TIMEOUT_MS, null, { ref: false })]);
  }

  close(): void {
    clearInterval(this.timer);
    this.isUp = false;
    for (const client of this.clients) if (client.isOpen) client.destroy();
  }

  private ping(client: Client): void {
    if (this.pingedAt.has(client) || !client.isReady) return;
    this.pingedAt.set(client, performance.now());
    const forget = (): boolean => this.pingedAt.delete(client);
    client.ping().then(forget, forget);
  }
}

function causeAndAdvice(error: unknown): string {
  if (isUntrustedCertificate(error instanceof Error ? (error.cause ?? error) : error)) {
    return "no authority that Node trusts has signed its certificate. Name the authority's file in NODE_EXTRA_CA_CERTS";
  }
  const cause = causeOf(error);
  if (/^(MOVED|CLUSTERDOWN)/.test(cause)) return REDIS_CLUSTER_UNSUPPORTED;
  if (/^(NOAUTH|WRONGPASS)/.test(cause)) return 'its password is missing or wrong';
  if (cause.startsWith('NOPERM')) return `its user must be allowed channels (${cause})`;
  if (cause.includes('unknown command')) return 'it must be version 7 or later, and no Sentinel';
  return cause;
}

export async function connectRedis(url: string, log: Log): Promise<Redis> {
  let redis: Redis | undefined;
  try {
    redis = new Redis(url, log);
    await redis.connect();
    return redis;
  } catch (error) {
    redis?.close();
    throw new PlainError(`Cannot use Redis at ${withoutPassword(url)}: ${causeAndAdvice(error)}.`);
  }
}
