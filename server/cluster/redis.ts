import { EventEmitter } from 'node:events';
import { Redis as Client, type RedisOptions } from 'ioredis';
import type { Log } from '../lib/log.ts';
import { causeOf, isUntrustedCertificate, PlainError } from '../lib/plain-error.ts';
import { withoutPassword } from '../lib/secrets.ts';

const RETRY_MS = 200;
const PING_MS = 1000;
/** A connection is closed and opened again if a command is unanswered for this long. */
const TIMEOUT_MS = 3000;

const REDIS_CLUSTER_UNSUPPORTED =
  'it is part of a Redis Cluster, and Muster needs a single Redis server';

/** A failed command means a lost connection, which is handled as that. */
const ignore = (): void => undefined;

/** Resolves once the promise callbacks that are due have run, and those that they make due. */
const microtasksDone = (): Promise<void> =>
  Promise.resolve().then(() => new Promise((resolve) => process.nextTick(resolve)));

interface Events {
  down: [];
  message: [channel: Buffer, message: Buffer];
}

/**
 * One connection that publishes and one that subscribes, for calls and broadcasts alike. So a node's
 * messages arrive in the order in which it sent them. Both reconnect by themselves.
 */
export class Redis extends EventEmitter<Events> {
  isUp = false;
  /** Resolves when every subscription so far is in effect. */
  subscribed: Promise<unknown> = Promise.resolve();
  private hasBeenUp = false;
  private lastError: unknown;
  private readonly publisher: Client;
  private readonly subscriber: Client;
  private readonly inbox: Events['message'][] = [];
  private readonly timer: NodeJS.Timeout;

  constructor(url: string, log: Log) {
    super();
    const options = {
      lazyConnect: true,
      socketTimeout: TIMEOUT_MS,
      retryStrategy: () => (this.hasBeenUp ? RETRY_MS : null),
    } satisfies RedisOptions;
    // What could not be published is stale by the time that Redis is back, but a subscription is not.
    this.publisher = new Client(url, {
      ...options,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
    });
    this.subscriber = new Client(url, {
      ...options,
      maxRetriesPerRequest: null,
      // The check fails, and drops what is queued, if a subscription gets ahead of it on a reconnect.
      enableReadyCheck: false,
    });
    const clients = [this.publisher, this.subscriber];
    const updateStatus = (): void => {
      const wasUp = this.isUp;
      this.isUp = clients.every(({ status }) => status === 'ready');
      this.hasBeenUp ||= this.isUp;
      if (!wasUp || this.isUp) return;
      log.warn({ err: this.lastError }, 'the connection to Redis is lost');
      this.emit('down');
    };
    for (const client of clients)
      client
        .on('ready', updateStatus)
        .on('close', updateStatus)
        .on('error', (error) => (this.lastError = error));
    this.subscriber.on('smessageBuffer', (...message: Events['message']) => {
      if (this.inbox.push(message) === 1) void this.deliver();
    });
    this.timer = setInterval(() => {
      for (const client of clients) if (client.status === 'ready') client.ping().catch(ignore);
    }, PING_MS);
  }

  /** Rejects if this Redis cannot carry the nodes' messages. */
  async connect(): Promise<void> {
    await Promise.all([this.publisher.connect(), this.subscriber.connect()]).catch(
      (error: unknown) => {
        throw this.lastError ?? error;
      },
    );
    // A standalone Redis rejects this command.
    const cluster = await this.publisher.cluster('INFO').catch(() => null);
    if (cluster !== null && !/^cluster_size:1\s/m.test(cluster))
      throw new Error(REDIS_CLUSTER_UNSUPPORTED);
    await this.publisher.spublish('muster', '');
  }

  /** All that one turn of the event loop publishes goes in one write. */
  publish(channel: string, message: string | Buffer): Promise<unknown> {
    const { stream } = this.publisher;
    if (stream.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return this.publisher.spublish(channel, message).catch(ignore);
  }

  subscribe(channel: string): Promise<unknown> {
    return (this.subscribed = this.subscriber.ssubscribe(channel).catch(ignore));
  }

  unsubscribe(channel: string): void {
    this.subscriber.sunsubscribe(channel).catch(ignore);
  }

  /** Resolves when all that was published has reached Redis, or the connection is lost. */
  async flush(): Promise<void> {
    await this.publisher.ping().catch(ignore);
  }

  close(): void {
    clearInterval(this.timer);
    this.isUp = false;
    for (const client of [this.publisher, this.subscriber]) client.disconnect();
  }

  /** A reply reaches its client through promises, and the event behind it must not overtake it. */
  private async deliver(): Promise<void> {
    for (const message of this.inbox) {
      this.emit('message', ...message);
      await microtasksDone();
    }
    this.inbox.length = 0;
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
