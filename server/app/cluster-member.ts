import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Player } from '../../shared/protocol/http.ts';
import type { NodeLoad } from '../../shared/protocol/operator.ts';
import type { Io } from '../api/socket/rooms.ts';
import type { Member } from '../cluster/coordinator.ts';
import { nodeNameOf } from '../cluster/membership.ts';
import type { PlayerNotices, RemoteSessions } from '../cluster/remote-sessions.ts';
import type { Router } from '../cluster/router.ts';
import { invoke, Rpc, stub, type Call, type Channels } from '../cluster/rpc.ts';
import type { CapacityStatus } from '../features/capacity/index.ts';
import type { MatchIndex, MatchShards } from '../features/matches/index.ts';
import { NotOwnerError, shardOf } from '../lib/shards.ts';
import { GroupCommit } from '../store/group-commit.ts';
import type { Lease } from '../store/lease.ts';
import { LEADER, type Placement } from '../store/member-store.ts';
import { wasRolledBack } from '../store/postgres.ts';
import { ClusterLeader } from './cluster-leader.ts';
import { observeCommits } from './observe.ts';
import { createMatchShards, type Context } from './wiring.ts';

/** What members tell each other, without waiting for a reply. */
interface Notices extends PlayerNotices {
  pollNow(): void;
  left(memberId: string, isClean: boolean): void;
}

/** The parts of a node that outlive its leases. */
export interface Node {
  context: Omit<Context, 'commits'>;
  io: Io;
  channels: Channels;
  router: Router;
  rename: (player: Player) => void;
  /** Events may have been lost, so the node's sockets need the current state. */
  catchUp: () => void;
}

/** The latest, which may have lost its lease. */
export type CurrentMember = () => ClusterMember | undefined;

/** What a node runs while it holds a lease: the matches of its shards, and maybe the leader's features. */
export class ClusterMember implements Member {
  readonly rpc: Rpc;
  readonly shards: MatchShards;
  readonly context: Context;
  /** Reports to the leader. Those that no leader gets are made up for when the next is seen. */
  readonly sessions = stub<RemoteSessions>('sessions', (call) => this.report(call));
  private readonly index = stub<MatchIndex>('matchIndex', (call) => this.report(call));
  private readonly notices: Notices;
  private leader: ClusterLeader | undefined;
  private leaderId: string | undefined;
  private memberIds: string[] = [];
  private hasRegistered = false;
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly node: Node,
    readonly lease: Lease,
    pollNow: () => void,
  ) {
    const { db, log } = node.context;
    const commits = new GroupCommit(lease.guard(db), (transaction) => lease.fence(transaction));
    // If it is unknown whether a commit succeeded, memory may differ from the database.
    commits.on(
      'failed',
      (error, isUndone) => isUndone || wasRolledBack(error) || lease.lose(error),
    );
    this.context = { ...node.context, commits: observeCommits(commits, node.context) };
    this.shards = createMatchShards(this.context, node.io);
    this.shards.events.on('stored', (record) => void this.index.update(record));
    this.rpc = new Rpc(lease, node.channels, (call) => this.handle(call), log);
    this.notices = {
      pollNow,
      left: (memberId, isClean) => this.forget(memberId, isClean),
      setOnline: (playerId, isOnline) => this.shards.setOnline(playerId, isOnline),
      setAllOnline: (playerIds) => this.shards.setAllOnline(playerIds),
      rename: node.rename,
    };
    lease.lost.addEventListener('abort', () => {
      node.router.update(null);
      this.rpc.close();
    });
  }

  get canReachLeader(): boolean {
    return this.hasRegistered || this.leader !== undefined;
  }

  /** Whether it can serve requests. */
  get isUp(): boolean {
    return this.hasRegistered && this.lease.isHeld;
  }

  get isLeader(): boolean {
    return this.leader?.state === 'leading';
  }

  get peerIds(): string[] {
    return [...new Set([...this.memberIds, ...this.rpc.peerIds])];
  }

  observe({ members, owners }: Placement, departedIds: string[]): void {
    if (!this.lease.isHeld) return;
    this.memberIds = members.map(({ id }) => id);
    for (const id of departedIds.filter((each) => !this.rpc.hasLeft(each))) {
      this.forget(id, false);
      // Before this node sends anything in its place, the others must stop listening to it.
      for (const other of this.others()) other.left(id, false);
    }
    const leaderId = owners.get(LEADER);
    // This node may have claimed the leadership in the database, and not yet know of it.
    const isUsable = leaderId !== this.lease.memberId || this.leader !== undefined;
    if (leaderId !== undefined && leaderId !== this.leaderId && isUsable) this.follow(leaderId);
    this.node.router.update({ rpc: this.rpc, owners });
  }

  lead(): void {
    const { io, router } = this.node;
    const hosts = router.hosts(this.lease.lost);
    this.leader = new ClusterLeader(this.context, io, this.lease, {
      hosts,
      noticesTo: (id) => this.noticesTo(id),
      loads: () => this.loads(),
    });
    this.announceChange();
  }

  async claim(shards: number[]): Promise<void> {
    // Without Redis there is one node, so all clients have lost their connections.
    await this.shards.claim(shards, { isRestart: this.node.channels.redis === null });
    await this.reportShards(shards);
  }

  release(shards: number[]): Promise<void> {
    return this.shards.release(shards);
  }

  announceChange(): void {
    for (const other of this.others()) other.pollNow();
  }

  stop(): Promise<void> {
    return (this.stopped ??= Promise.resolve(this.leader?.stop()).then(() => this.shards.stop()));
  }

  leave(): void {
    for (const other of this.others()) other.left(this.lease.memberId, true);
  }

  private async handle(call: Call): Promise<unknown> {
    const [service] = call;
    const own = { host: this.shards.host, capacity: this.shards.capacity, notices: this.notices };
    if (service in own) return invoke(own, call);
    if (!this.leader) throw new NotOwnerError();
    return this.leader.handle(call);
  }

  /** Of the members that answer. */
  private async loads(): Promise<NodeLoad[]> {
    const answers = await Promise.allSettled(
      this.memberIds.toSorted().map(async (id) => ({
        ...((await this.rpc.call(id, ['capacity', 'status', []])) as CapacityStatus),
        node: nodeNameOf(id),
      })),
    );
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  }

  private noticesTo(memberId: string): Notices {
    return stub('notices', (call) => this.rpc.notify(memberId, call));
  }

  private others(): Notices[] {
    return this.memberIds
      .filter((id) => id !== this.lease.memberId)
      .map((id) => this.noticesTo(id));
  }

  private report(call: Call): void {
    if (this.leaderId !== undefined) this.rpc.notify(this.leaderId, call);
  }

  private forget(memberId: string, isClean: boolean): void {
    if (this.rpc.hasLeft(memberId)) return;
    this.rpc.forget(memberId, { isClean });
    void this.leader?.removeMember(memberId);
    // A new leader causes a catch-up of its own.
    if (!isClean && memberId !== this.leaderId) this.node.catchUp();
  }

  /** A new leader knows nothing of this node's sockets, and has its matches only from the database. */
  private follow(leaderId: string): void {
    this.leaderId = leaderId;
    const sockets = [...this.node.io.sockets.sockets.values()].map(({ id, data, rooms }) => ({
      ...{ id, data },
      rooms: [...rooms].filter((room) => room !== id),
    }));
    this.rpc.call(leaderId, ['sessions', 'register', [this.lease.memberId, sockets]]).then(
      () => {
        this.hasRegistered = true;
        this.notices.pollNow();
        this.node.catchUp();
        return this.reportShards(this.shards.claimed);
      },
      () => {
        // The next poll tries again.
        if (this.leaderId === leaderId) this.leaderId = undefined;
      },
    );
  }

  private async reportShards(shards: number[]): Promise<void> {
    for (const shard of shards) {
      if (!this.shards.claimed.includes(shard)) continue;
      const records = this.shards.records.filter(({ id }) => shardOf(id) === shard);
      void this.index.reconcile(shard, records);
      if (records.length > 0) await yieldToEventLoop();
    }
  }
}
