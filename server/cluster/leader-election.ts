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

/** Starts the features, and returns their stop function, which cannot write without the lease. */
export type StartLeading = (db: Database, lease: Lease) => Promise<() => Promise<void>>;

/** Competes for the lease. Any error ends a leader's term; the next recovers from the database. */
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
    // A leader that other nodes cannot reach would let their players' deadlines run out.
    bus.redis?.on('down', () => this.lease?.lose(new Error('Redis is unreachable')));
    this.running = this.run();
  }

  /** A leader first hands the lease over. */
  stop(): Promise<void> {
    this.stopping.abort();
    return this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      // The lease has its own connection, so that a renewal never queues behind requests.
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
      // Without a timeout, a query to an unresponsive database would hang for ever.
      const timeout = setTimeout(() => void close(), 2 * LEASE_MS);
      const taking = this.bus.isUp ? Lease.take(db, this.bus.nodeId) : Promise.resolve(null);
      const lease = await taking.finally(() => clearTimeout(timeout));
      if (this.hasWarned) this.log.info({}, 'this node can become the leader again');
      this.hasWarned = false;
      if (lease) return lease;
      await sleep(POLL_MS);
    }
    return null;
  }

  private async lead({ db, close }: OpenDatabase, lease: Lease): Promise<void> {
    const { epoch, lost } = (this.lease = lease);
    // A new pool for each term, so that no query from an old term runs in a later one.
    const pool = connectPostgres(this.databaseUrl);
    if (!this.bus.isUp) lease.lose(new Error('Redis is unreachable'));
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
      this.log.info({ epoch }, `this node is the leader, since ${how}`);
      const ending = AbortSignal.any([lost, this.stopping.signal]);
      if (!ending.aborted) await once(ending, 'abort');
      await stopLeading();
      if (!lease.isHeld) throw lost.reason;
      lost.removeEventListener('abort', onLost);
      this.bus.send({ type: 'bye', epoch, isClean: true });
      // This node's last messages must reach Redis before the next leader's first.
      await this.bus.redis?.flush();
      await lease.handOver(db);
    } catch (error) {
      throw lost.aborted ? lost.reason : error;
    } finally {
      clearInterval(renewing);
      lease.lose(new Error('this node is no longer the leader'));
      await pool.close();
    }
  }

  private warnOnce(error: unknown): null {
    if (!this.hasWarned && !this.stopping.signal.aborted) {
      this.log.warn({ err: error }, 'this node cannot be the leader for now');
    }
    this.hasWarned = true;
    return null;
  }
}
