import { sql } from 'kysely';
import { newId } from '../lib/ids.ts';
import { requestError } from '../lib/request-error.ts';
import type { Database } from './schema.ts';

/** A dead owner is replaced this long after its last renewal. */
export const LEASE_MS = 2500;

/** The database's clock, so that the nodes' own need not agree. */
const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const LATER = sql<number>`${NOW} + ${sql.lit(LEASE_MS)}`;

/** Tells apart the clusters that share one Redis. */
export async function clusterIdOf(db: Database): Promise<string> {
  await db
    .insertInto('lease')
    .values({ id: 1, cluster_id: newId(), owner: null, epoch: 0, expires_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('lease').select('cluster_id').executeTakeFirstOrThrow()).cluster_id;
}

/** The right to write, which one node has at a time. */
export class Lease {
  private readonly loss = new AbortController();

  private constructor(
    readonly epoch: number,
    /** The last owner gave it up, rather than let it run out. */
    readonly wasHandedOver: boolean,
    /** On this process's steady clock, and never later than the database has it. */
    private heldUntil: number,
  ) {}

  /** Null while another node holds it. */
  static async take(db: Database, nodeId: string): Promise<Lease | null> {
    const free = await db
      .selectFrom('lease')
      .select(['epoch', 'owner'])
      .where('expires_at', '<', NOW)
      .executeTakeFirst();
    if (!free) return null;
    const askedAt = performance.now();
    const { numUpdatedRows } = await db
      .updateTable('lease')
      .set({ owner: nodeId, epoch: free.epoch + 1, expires_at: LATER })
      .where('epoch', '=', free.epoch)
      .where('expires_at', '<', NOW)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return null;
    return new Lease(free.epoch + 1, free.owner === null, askedAt + LEASE_MS);
  }

  /** Once false, it stays so. A node that wakes from a freeze knows without asking. */
  get isHeld(): boolean {
    if (performance.now() > this.heldUntil) this.lose(new Error('the lease ran out'));
    return !this.lost.aborted;
  }

  get lost(): AbortSignal {
    return this.loss.signal;
  }

  lose(cause: unknown): void {
    this.loss.abort(cause);
  }

  /**
   * As the last statement of a transaction, it is the fence: it throws if another node has taken
   * over, and locks the row until the commit. Any earlier, a long transaction would hold up renewals.
   */
  async renew(db: Database): Promise<void> {
    const askedAt = performance.now();
    const renewal = db
      .updateTable('lease')
      .set({ expires_at: LATER })
      .where('epoch', '=', this.epoch)
      .where('owner', 'is not', null);
    if (!this.isHeld || (await renewal.executeTakeFirstOrThrow()).numUpdatedRows === 0n) {
      this.lose(new Error('another node has taken over'));
      throw requestError('ERR_UNAVAILABLE', 'the server could not do that just now; try again');
    }
    // A transaction's renewal counts only if it commits.
    if (!db.isTransaction) this.heldUntil = Math.max(this.heldUntil, askedAt + LEASE_MS);
  }

  async handOver(db: Database): Promise<void> {
    this.lose(new Error('the lease was handed over'));
    await db
      .updateTable('lease')
      .set({ owner: null, expires_at: 0 })
      .where('epoch', '=', this.epoch)
      .execute();
  }
}

/** Holds off every node until the transaction ends. False if one is at work. */
export async function lockLease(transaction: Database): Promise<boolean> {
  await clusterIdOf(transaction);
  const free = transaction.selectFrom('lease').select('id').where('expires_at', '<', NOW);
  return (await free.forUpdate().execute()).length > 0;
}
