import { EventEmitter, once } from 'node:events';
import { Server } from 'socket.io';
import { Adapter } from 'socket.io-adapter';
import type { NodeLoad } from '../../shared/protocol/operator.ts';
import type { Broadcaster, Io } from '../api/socket/rooms.ts';
import { RemoteSessions, type PlayerNotices } from '../cluster/remote-sessions.ts';
import { invoke, type Call } from '../cluster/rpc.ts';
import type { MatchHosts } from '../features/matches/index.ts';
import { NotOwnerError } from '../lib/shards.ts';
import type { Lease } from '../store/lease.ts';
import { createLeader, type Leader } from './leader.ts';
import type { Context } from './wiring.ts';

/** Has no sockets, so what is sent through it goes nowhere. */
const emptyServer: Io = new Server();

/** A leader that is stopping still takes reports, which the calls under way may wait for. */
const REPORTED_TO = ['matchIndex', 'sessions'];

/** How the leader reaches the nodes, its own among them. */
interface Nodes {
  hosts: MatchHosts;
  noticesTo: (memberId: string) => PlayerNotices;
  loads: () => Promise<NodeLoad[]>;
}

/** The leader's features on a node of a cluster, from its claim until it stops or loses its lease. */
export class ClusterLeader {
  state: 'starting' | 'leading' | 'stopping' | 'stopped' = 'starting';
  private readonly leader: Leader;
  private readonly sessions: RemoteSessions;
  private readonly started: Promise<void>;
  private readonly work = Object.assign(new EventEmitter<{ done: [] }>(), { calls: 0 });

  constructor(
    context: Context,
    io: Io,
    private readonly lease: Lease,
    { hosts, noticesTo, loads }: Nodes,
  ) {
    // Some broadcasts wait on timers, which may fire when another node leads.
    const target = (): Io => (lease.isHeld && this.state !== 'stopped' ? io : emptyServer);
    const broadcaster: Broadcaster = {
      membership: new Adapter(emptyServer.sockets),
      io: {
        to: (rooms) => target().to(rooms),
        emit: (event, ...args) => target().emit(event, ...args),
      },
    };
    this.leader = createLeader(context, hosts, broadcaster, loads);
    this.sessions = new RemoteSessions(this.leader.services, broadcaster.membership, noticesTo);
    this.started = this.leader.start().then(
      () => {
        this.state = 'leading';
        this.sessions.start();
        context.log.info({}, 'this node is the leader');
      },
      (error: unknown) => lease.lose(error),
    );
  }

  /** Calls that come during the start wait for it, in their order. */
  async handle(call: Call): Promise<unknown> {
    await this.started;
    const [service] = call;
    const isReport = this.state === 'stopping' && REPORTED_TO.includes(service);
    if (!this.lease.isHeld || (this.state !== 'leading' && !isReport)) throw new NotOwnerError();
    this.work.calls += 1;
    try {
      return await invoke(
        service === 'sessions' ? { sessions: this.sessions } : this.leader.services,
        call,
      );
    } finally {
      if (--this.work.calls === 0) this.work.emit('done');
    }
  }

  /** Behind the calls that wait for the start, since one of them may register the member. */
  async removeMember(memberId: string): Promise<void> {
    await this.started;
    this.sessions.removeMember(memberId);
  }

  /** Waits for the calls under way, unless the lease is lost. */
  async stop(): Promise<void> {
    await this.started;
    this.state = 'stopping';
    if (this.work.calls > 0)
      await once(this.work, 'done', { signal: this.lease.lost }).catch(() => undefined);
    await this.leader.stop();
    this.state = 'stopped';
  }
}
