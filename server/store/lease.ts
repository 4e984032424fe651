import { sql } from 'kysely';
import { UnreachableError } from '../lib/shards.ts';
import type { Database } from './schema.ts';

/** A dead node's matches are taken over this long after its last renewal. */
export const LEASE_MS = 2500;

/** The database's clock, so that the nodes' own need not agree. */
export const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const LATER = sql<number>`${NOW} + ${sql.lit(LEASE_MS)}`;

/**
 * A node's membership of the cluster, and so its right to write. A member's id is never used again:
 * a node that has lost its lease joins as a new member.
 */
export class Lease {
  private readonly loss = new AbortController();

  private constructor(
    readonly memberId: string,
    /** On this process's monotonic clock, and never later than the expiry in the database. */
    private heldUntil: number,
  ) {}

  static async take(db: Database, memberId: string): Promise<Lease> {
    const askedAt = performance.now();
    await db
      .insertInto('members')
      .values({ id: memberId, expires_at: LATER, takes_shards: 0 })
      .execute();
    return new Lease(memberId, askedAt + LEASE_MS);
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

  async renew(db: Database, takesShards: boolean): Promise<void> {
    const askedAt = performance.now();
    const renewal = db
      .updateTable('members')
      .set({ expires_at: LATER, takes_shards: Number(takesShards) })
      .where('id', '=', this.memberId)
      .returning('id');
    await this.require(() => renewal.executeTakeFirst());
    this.heldUntil = askedAt + LEASE_MS;
  }

  /**
   * Runs last in every transaction, and throws if the other nodes have removed this member. Its lock
   * keeps them from doing so until the commit, but does not hold up a renewal.
   */
  fence(transaction: Database): Promise<void> {
    const row = transaction.selectFrom('members').select('id').where('id', '=', this.memberId);
    return this.require(() => row.forKeyShare().executeTakeFirst());
  }

  /**
   * Refuses every statement once the lease is lost. The fence would undo it, but its locks could first
   * hold up the next owner, or deadlock with it.
   */
  guard(db: Database): Database {
    return db.withPlugin({
      transformQuery: ({ node }) => {
        if (!this.isHeld) throw new UnreachableError();
        return node;
      },
      transformResult: ({ result }) => Promise.resolve(result),
    });
  }

  private async require(findRow: () => Promise<object | undefined>): Promise<void> {
    if (this.isHeld && (await findRow())) return;
    this.lose(new Error('the other nodes have taken over'));
    throw new UnreachableError();
  }
}
