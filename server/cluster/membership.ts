import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../lib/ids.ts';
import type { Log } from '../lib/log.ts';
import { UnreachableError } from '../lib/shards.ts';
import { Lease, LEASE_MS } from '../store/lease.ts';
import { MemberStore } from '../store/member-store.ts';
import { connectPostgres, type Postgres } from '../store/postgres.ts';
import { Coordinator, type Member } from './coordinator.ts';
import { waitForEarlierRelease } from './earlier-release.ts';
import type { Redis } from './redis.ts';

const RETRY_MS = 500;
const WATCH_MS = 100;

interface Options {
  /** Begins each of this node's member ids, so that an operator can tell whose they are. */
  name: string;
  databaseUrl: string;
  redis: Redis | null;
  startMember: (lease: Lease, pollNow: () => void) => Member;
  onEarlierRelease: () => void;
  log: Log;
}

export const nodeNameOf = (memberId: string): string => memberId.replace(/\/.*/, '');

/**
 * Keeps this node in the cluster. Any error loses its lease: it then drops all that it had in
 * memory and joins as a new member, so there is one way to recover.
 */
export class Membership {
  private readonly closing = new AbortController();
  private readonly running: Promise<void>;
  private lease: Lease | undefined;
  private coordinator: Coordinator | undefined;
  private isStopping = false;
  private hasWarned = false;

  constructor(private readonly options: Options) {
    // Messages have been lost, and a node that others cannot reach would let their deadlines run out.
    options.redis?.on('down', () => this.lease?.lose(new Error('Redis is unreachable')));
    this.running = this.run();
  }

  /** Hands over what this node runs. While `drain` runs, it can still call the others. */
  async stop(drain: () => Promise<void>): Promise<void> {
    this.isStopping = true;
    await this.coordinator?.handOver();
    await drain();
    this.closing.abort();
    this.coordinator?.pollNow();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.closing;
    while (!this.isStopping) {
      // The lease has its own connections, so that a renewal never queues behind requests.
      const database = connectPostgres(this.options.databaseUrl);
      try {
        await this.serve(database, await this.join(database));
      } catch (error) {
        this.warnOnce(error);
      }
      await database.close();
      await sleep(RETRY_MS, null, { signal }).catch(() => undefined);
    }
  }

  private async join({ db, disconnect }: Postgres): Promise<Lease> {
    const { name, redis, onEarlierRelease } = this.options;
    const store = new MemberStore(db);
    // Without a timeout, a query to an unresponsive database would hang for ever.
    const timeout = setInterval(disconnect, 2 * LEASE_MS);
    try {
      // The others then need not wait for it to run out.
      if (this.lease) await store.remove(this.lease.memberId);
      const onRunning = (): void => {
        timeout.refresh();
        onEarlierRelease();
      };
      await waitForEarlierRelease(store, onRunning, this.closing.signal);
      if (redis?.isUp === false) throw new Error('Redis is unreachable');
      return (this.lease = await Lease.take(db, `${name}/${newId()}`));
    } finally {
      clearInterval(timeout);
    }
  }

  private async serve({ db, disconnect }: Postgres, lease: Lease): Promise<void> {
    const { redis, startMember, log } = this.options;
    if (this.isStopping) return new MemberStore(db).remove(lease.memberId);
    log.info({ memberId: lease.memberId }, 'this node has joined the cluster');
    const member = startMember(lease, () => coordinator.pollNow());
    const coordinator = (this.coordinator = new Coordinator(db, lease, member, redis));
    // Reading `isHeld` is what notices the expiry, also while a query hangs.
    const watch = setInterval(() => lease.isHeld, WATCH_MS);
    lease.lost.addEventListener('abort', disconnect);
    try {
      if (redis?.isUp === false) throw new Error('Redis is unreachable');
      await coordinator.run(this.closing.signal);
      lease.lost.throwIfAborted();
      member.leave();
      await redis?.flush();
      await new MemberStore(db).remove(lease.memberId);
    } catch (error) {
      lease.lose(error);
      throw lease.lost.reason;
    } finally {
      clearInterval(watch);
      this.hasWarned &&= !member.canReachLeader;
      lease.lose(new UnreachableError());
      await coordinator.handOver();
    }
  }

  private warnOnce(error: unknown): void {
    if (!this.hasWarned && !this.isStopping)
      this.options.log.warn({ err: error }, 'this node is out of the cluster for now');
    this.hasWarned = true;
  }
}
