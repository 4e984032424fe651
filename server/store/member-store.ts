import { sql } from 'kysely';
import { newId } from '../lib/ids.ts';
import { NOW } from './lease.ts';
import type { Database } from './schema.ts';

/** The leadership is claimed like one more shard. */
export const LEADER = -1;

/** Who is in the cluster, and who runs what. */
export interface Placement {
  members: { id: string; takesShards: boolean; hasExpired: boolean }[];
  /** By shard. */
  owners: Map<number, string>;
}

/** The one lease of a release without shards, whose holder runs every match. */
export interface EarlierLease {
  /** It rises with each change of leader, and is 0 if there has never been one. */
  epoch: number;
  expiresAt: number;
  state: 'held' | 'free' | 'retired';
}

const FOR_EVER = Number.MAX_SAFE_INTEGER;

/** Creates it if needed. It separates clusters that share one Redis. */
export async function clusterIdOf(db: Database): Promise<string> {
  await db
    .insertInto('lease')
    .values({ id: 1, cluster_id: newId(), owner: null, epoch: 0, expires_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('lease').select('cluster_id').executeTakeFirstOrThrow()).cluster_id;
}

/** Keeps any node from starting until the transaction ends. False if one is running now. */
export async function lockCluster(transaction: Database): Promise<boolean> {
  await clusterIdOf(transaction);
  await sql`lock table lease, members in exclusive mode`.execute(transaction);
  const store = new MemberStore(transaction);
  const { members } = await store.placement();
  return (
    members.every(({ hasExpired }) => hasExpired) && (await store.earlierLease()).state !== 'held'
  );
}

/** For PostgreSQL only. */
export class MemberStore {
  constructor(private readonly db: Database) {}

  async placement(): Promise<Placement> {
    const rows = await this.db
      .selectFrom('members')
      .select(['id', 'takes_shards'])
      .select((eb) => eb('expires_at', '<', NOW).$castTo<boolean>().as('hasExpired'))
      .select(
        sql<number[]>`array(select shard from claims where member_id = members.id)`.as('shards'),
      )
      .execute();
    return {
      members: rows.map(({ id, takes_shards, hasExpired }) => ({
        id,
        takesShards: takes_shards === 1,
        hasExpired,
      })),
      owners: new Map(rows.flatMap(({ id, shards }) => shards.map((shard) => [shard, id]))),
    };
  }

  /** Frees their shards. One that is inside a transaction stays until that has ended. */
  async removeExpired(): Promise<void> {
    const expired = this.db.selectFrom('members').select('id').where('expires_at', '<', NOW);
    await this.db
      .deleteFrom('members')
      .where('id', 'in', expired.forUpdate().skipLocked())
      .execute();
  }

  async remove(memberId: string): Promise<void> {
    await this.db.deleteFrom('members').where('id', '=', memberId).execute();
  }

  /** Returns the shards that were still free. */
  async claim(memberId: string, shards: number[]): Promise<number[]> {
    const rows = await this.db
      .insertInto('claims')
      // In one order, so that two nodes cannot wait for each other.
      .values(shards.toSorted((a, b) => a - b).map((shard) => ({ shard, member_id: memberId })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('shard')
      .execute();
    return rows.map(({ shard }) => shard);
  }

  /** By default, all that the member has. */
  async release(memberId: string, shards?: number[]): Promise<void> {
    await this.db
      .deleteFrom('claims')
      .where('member_id', '=', memberId)
      .$if(shards !== undefined, (query) => query.where('shard', 'in', shards ?? []))
      .execute();
  }

  async earlierLease(): Promise<EarlierLease> {
    const { epoch, expiresAt, now } = await this.db
      .selectFrom('lease')
      .select(['epoch', 'expires_at as expiresAt', NOW.as('now')])
      .executeTakeFirstOrThrow();
    const state = expiresAt === FOR_EVER ? 'retired' : expiresAt < now ? 'free' : 'held';
    return { epoch, expiresAt, state };
  }

  /** Takes it for ever, unless it has had another holder since `epoch`. This fences out that release. */
  async retireEarlierLease(epoch: number): Promise<void> {
    await this.db
      .updateTable('lease')
      .set({ owner: null, epoch: epoch + 1, expires_at: FOR_EVER })
      .where('epoch', '=', epoch)
      .where('expires_at', '<', NOW)
      .execute();
  }
}
