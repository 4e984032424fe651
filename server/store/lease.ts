import { sql } from 'kysely';
import { newId } from '../lib/ids.ts';
import { requestError } from '../lib/request-error.ts';
import type { Database } from './schema.ts';

/** A dead leader is replaced this long after its last renewal. */
export const LEASE_MS = 2500;

/** The database's clock, so that the nodes' own need not agree. */
const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const LATER = sql<number>`${NOW} + ${sql.lit(LEASE_MS)}`;

/** Creates the lease row if needed. The id separates clusters that share one Redis. */
export async function clusterIdOf(db: Database): Promise<string> {
  await db
    .insertInto('lease')
    .values({ id: 1, cluster_id: newId(), owner: null, epoch: 0, expires_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('lease').select('cluster_id').executeTakeFirstOrThrow()).cluster_id;
}

/** The leader's exclusive right to write. Its `epoch` rises with every change of leader. */
export class Lease {
  private readonly loss = new AbortController();

  private constructor(
    readonly epoch: number,
    /** The previous leader released it, rather than letting it expire. */
    readonly wasHandedOver: boolean,
    /** On this process's monotonic clock, and never later than the expiry in the database. */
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

  /** Once false, it stays false. It needs no query, so a node that was frozen knows at once. */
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
   * Runs last in every transaction, as the fence: it throws if another node has taken over, and
   * locks the row until the commit. Run any earlier, a long transaction would block renewals.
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

/** Keeps any node from taking the lease until the transaction ends. False if one holds it now. */
export async function lockLease(transaction: Database): Promise<boolean> {
  await clusterIdOf(transaction);
  const free = transaction.selectFrom('lease').select('id').where('expires_at', '<', NOW);
  return (await free.forUpdate().execute()).length > 0;
}
