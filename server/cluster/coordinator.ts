import { EventEmitter, once } from 'node:events';
import { LEASE_MS, type Lease } from '../store/lease.ts';
import { LEADER, MemberStore, type Placement } from '../store/member-store.ts';
import type { Database } from '../store/schema.ts';
import { planShards } from './balance.ts';
import type { Redis } from './redis.ts';

const POLL_MS = 150;
const RENEW_MS = LEASE_MS / 10;
/** A new member that has had no answer from the leader for this long starts again. */
const JOIN_MS = 2 * LEASE_MS;

/** What a node runs while it holds a lease. */
export interface Member {
  /** A node that cannot reach the leader takes no shards, since its matches would be cut off. */
  readonly canReachLeader: boolean;
  /** The members that it knows of. */
  readonly peerIds: string[];
  /** Tells it who runs what, and which of its peers are no longer members. */
  observe(placement: Placement, departedIds: string[]): void;
  lead(): void;
  claim(shards: number[]): Promise<void>;
  release(shards: number[]): Promise<void>;
  /** Has the others read the placement now, and not at their next poll. */
  announceChange(): void;
  /** Stops its matches and the leader's features. It still makes calls, and refuses those that it gets. */
  stop(): Promise<void>;
  /** Tells the others that it has answered every call that it began. */
  leave(): void;
}

/** Renews a member's lease, removes dead members, and claims or releases shards for its fair share. */
export class Coordinator {
  private readonly store: MemberStore;
  private readonly wakeUps = new EventEmitter<{ wake: [] }>();
  private readonly joinedAt = performance.now();
  private isDue = false;
  private isLeaving = false;
  private renewed = { at: performance.now(), takesShards: false };
  /** Shards load and unload beside the polling, which must go on meanwhile. */
  private moving: Promise<void> | null = null;

  constructor(
    private readonly db: Database,
    private readonly lease: Lease,
    private readonly member: Member,
    private readonly redis: Redis | null,
  ) {
    this.store = new MemberStore(db);
  }

  /** Polls until the lease is lost or `signal` is aborted. */
  async run(signal: AbortSignal): Promise<void> {
    // The member's channel must be open before anyone answers on it.
    await Promise.race([this.redis?.subscribed, once(this.lease.lost, 'abort')]);
    while (this.lease.isHeld && !signal.aborted) {
      this.isDue = false;
      await this.poll();
      await this.waitForNextPoll();
    }
  }

  pollNow(): void {
    this.isDue = true;
    this.wakeUps.emit('wake');
  }

  /** Stops all that the member runs, and frees it for the others. Without the lease it only stops. */
  async handOver(): Promise<void> {
    this.isLeaving = true;
    this.pollNow();
    await this.moving;
    await this.member.stop();
    if (this.lease.isHeld) await this.free().catch((error: unknown) => this.lease.lose(error));
  }

  private async waitForNextPoll(): Promise<void> {
    if (this.isDue) return;
    const timer = setTimeout(() => this.pollNow(), POLL_MS);
    await once(this.wakeUps, 'wake');
    clearTimeout(timer);
  }

  private async poll(): Promise<void> {
    if (!this.member.canReachLeader && performance.now() - this.joinedAt > JOIN_MS)
      throw new Error('no leader can be reached; all nodes need the same --redis');
    const takesShards = this.member.canReachLeader && !this.isLeaving;
    if (
      takesShards !== this.renewed.takesShards ||
      performance.now() - this.renewed.at > RENEW_MS
    ) {
      this.renewed = { at: performance.now(), takesShards };
      await this.lease.renew(this.db, takesShards);
    }
    // Both from before the read: a peer heard of later may have joined since, and a move may have ended.
    const [peerIds, wasMoving] = [this.member.peerIds, this.moving !== null];
    let placement = await this.store.placement();
    if (placement.members.some(({ hasExpired }) => hasExpired)) {
      await this.store.removeExpired();
      placement = await this.store.placement();
    }
    const isMember = (id: string): boolean => placement.members.some((each) => each.id === id);
    if (!isMember(this.lease.memberId)) throw new Error('the other nodes have taken over');
    this.member.observe(
      placement,
      peerIds.filter((id) => !isMember(id)),
    );
    if (!wasMoving && !this.isLeaving) this.rebalance(placement);
  }

  private rebalance(placement: Placement): void {
    const { claim, release } = planShards(placement, this.lease.memberId);
    if (!placement.owners.has(LEADER)) claim.push(LEADER);
    if (claim.length + release.length === 0) return;
    this.moving = this.move(claim, release)
      .catch((error: unknown) => this.lease.lose(error))
      .finally(() => {
        this.moving = null;
        this.pollNow();
      });
  }

  private async move(claim: number[], release: number[]): Promise<void> {
    if (claim.length > 0) {
      const won = await this.store.claim(this.lease.memberId, claim);
      if (won.includes(LEADER)) this.member.lead();
      this.pollNow();
      const shards = won.filter((shard) => shard !== LEADER);
      if (shards.length > 0) await this.member.claim(shards);
      this.member.announceChange();
    }
    if (release.length > 0) {
      await this.member.release(release);
      await this.free(release);
    }
  }

  private async free(shards?: number[]): Promise<void> {
    // This node's last messages must reach Redis before the next owner's first.
    await this.redis?.flush();
    await this.store.release(this.lease.memberId, shards);
    this.member.announceChange();
  }
}
