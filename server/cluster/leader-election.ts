import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../lib/log.ts';
import { Lease, LEASE_MS } from '../store/lease.ts';
import { connectPostgres } from '../store/postgres.ts';
import type { Database, OpenDatabase } from '../store/schema.ts';
import type { Bus } from './bus.ts';

const POLL_MS = 150;
const RENEW_MS = LEASE_MS / 8;
const RETRY_MS = 500;

/** Starts the features, and gives a way to stop them. With the lease lost, that writes nothing. */
export type StartLeading = (db: Database, lease: Lease) => Promise<() => Promise<void>>;

/** Keeps trying to become the owner. Any trouble ends a term, and the next recovers from the database. */
export class LeaderElection {
  private hasWarned = false;
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;
  private lease: Lease | null = null;

  constructor(
    private readonly databaseUrl: string,
    private readonly bus: Bus,
    private readonly startLeading: StartLeading,
    private readonly log: Log,
  ) {
    // An owner that the other nodes cannot hear would let their players' deadlines run out.
    bus.redis?.on('down', () => this.lease?.lose(new Error('Redis is away')));
    this.running = this.run();
  }

  /** An owner first hands over. */
  stop(): Promise<void> {
    this.stopping.abort();
    return this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      // The lease has a line of its own, so that it never queues behind a rush of requests.
      const connection = connectPostgres(this.databaseUrl);
      const lease = await this.pollForLease(connection).catch((error: unknown) =>
        this.warnOnce(error),
      );
      if (lease) await this.lead(connection, lease).catch((error: unknown) => this.warnOnce(error));
      await connection.close();
      await sleep(RETRY_MS, null, { signal }).catch(() => undefined);
    }
  }

  private async pollForLease({ db, close }: OpenDatabase): Promise<Lease | null> {
    while (!this.stopping.signal.aborted) {
      // A database that has gone silent would keep the question open for ever.
      const timeout = setTimeout(() => void close(), 2 * LEASE_MS);
      const taking = this.bus.isUp ? Lease.take(db, this.bus.nodeId) : Promise.resolve(null);
      const lease = await taking.finally(() => clearTimeout(timeout));
      if (this.hasWarned) this.log.info({}, 'this node can take over again');
      this.hasWarned = false;
      if (lease) return lease;
      await sleep(POLL_MS);
    }
    return null;
  }

  private async lead({ db, close }: OpenDatabase, lease: Lease): Promise<void> {
    const { epoch, lost } = (this.lease = lease);
    // A pool for each term, so that nothing of one can reach the database in the next.
    const pool = connectPostgres(this.databaseUrl);
    if (!this.bus.isUp) lease.lose(new Error('Redis is away'));
    let renewal: Promise<void> | null = null;
    const renewing = setInterval(() => {
      if (!lease.isHeld) return;
      renewal ??= lease
        .renew(db)
        .catch((error: unknown) => lease.lose(error))
        .finally(() => (renewal = null));
    }, RENEW_MS);
    const onLost = (): void => {
      this.bus.send({ type: 'bye', epoch, isClean: false });
      void Promise.all([close(), pool.close()]);
    };
    lost.addEventListener('abort', onLost);
    try {
      const stopLeading = await this.startLeading(pool.db, lease);
      const how = lease.wasHandedOver ? 'nobody held the lease' : 'the last lease ran out';
      this.log.info({ epoch }, `this node owns the matches, since ${how}`);
      const ending = AbortSignal.any([lost, this.stopping.signal]);
      if (!ending.aborted) await once(ending, 'abort');
      await stopLeading();
      if (!lease.isHeld) throw lost.reason;
      lost.removeEventListener('abort', onLost);
      this.bus.send({ type: 'bye', epoch, isClean: true });
      // The next owner must not speak before this one has been heard out.
      await this.bus.redis?.flush();
      await lease.handOver(db);
    } catch (error) {
      throw lost.aborted ? lost.reason : error;
    } finally {
      clearInterval(renewing);
      lease.lose(new Error('the term is over'));
      await pool.close();
    }
  }

  private warnOnce(error: unknown): null {
    if (!this.hasWarned && !this.stopping.signal.aborted) {
      this.log.warn({ err: error }, 'this node cannot own the matches for now');
    }
    this.hasWarned = true;
    return null;
  }
}
