import { setTimeout as sleep } from 'node:timers/promises';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import { RequestError } from '../lib/request-error.ts';
import type { Bus } from './bus.ts';
import { HEARTBEAT_MS, NODE_TIMEOUT_MS } from './messages.ts';
import type { Call, Calls, Message, CallResult, SocketState } from './messages.ts';

/** How long calls wait while there is no leader. A takeover needs less. */
const NO_LEADER_TIMEOUT_MS = 4000;
/** With this many calls pending, more fail at once. */
const MAX_PENDING_CALLS = 50_000;

const DRAIN_MS = 2000;
const DRAIN_STEP_MS = 20;

const UNAVAILABLE: ErrorInfo = {
  code: 'ERR_UNAVAILABLE',
  message: 'the server cannot reach its database or its other nodes just now; try again',
};

interface PendingCall {
  call: Call;
  isSent: boolean;
  onResult: (outcome: CallResult) => void;
}

/** Sends this node's calls to the current leader, which may be this node itself. */
export class RpcClient {
  /** This node is shutting down, so HTTP clients should reconnect to another. */
  isStopping = false;
  private isClosed = false;
  private leader: { nodeId: string; epoch: number; heardAt: number } | null = null;
  private newestEpoch = 0;
  /** The leader has answered `hello`, and so knows this node's sockets. */
  private isRegistered = false;
  private lostAt = performance.now();
  private lastId = 0;
  private readonly pending = new Map<number, PendingCall>();
  private readonly timer = setInterval(() => this.heartbeat(), HEARTBEAT_MS);

  constructor(
    private readonly bus: Bus,
    private readonly listSockets: () => SocketState[],
  ) {
    bus.on('message', (message) => this.receive(message));
    bus.redis?.on('down', () => this.dropLeader(false));
  }

  get isUp(): boolean {
    return this.isRegistered;
  }

  get isLeader(): boolean {
    return this.leader?.nodeId === this.bus.nodeId;
  }

  /** Whether a message comes from the leader that this node follows. */
  follows({ from, epoch }: Message): boolean {
    return this.leader?.nodeId === from && this.leader.epoch === epoch;
  }

  followsOtherThan(nodeId: string): boolean {
    return this.leader !== null && this.leader.nodeId !== nodeId;
  }

  call<Kind extends keyof Calls>(
    kind: Kind,
    body: Calls[Kind][0],
    onResult: (outcome: CallResult<Calls[Kind][1]>) => void = () => undefined,
  ): void {
    // Connects and disconnects always go through, or the leader's list of sockets would be wrong.
    const isFull = this.pending.size >= MAX_PENDING_CALLS && kind !== 'enter' && kind !== 'exit';
    if (this.hasGivenUp || isFull) {
      onResult({ fault: UNAVAILABLE });
      return;
    }
    const pending = { call: { kind, body }, isSent: false, onResult } as PendingCall;
    this.pending.set(++this.lastId, pending);
    if (this.isRegistered) this.send(this.lastId, pending);
  }

  request<Kind extends keyof Calls>(kind: Kind, body: Calls[Kind][0]): Promise<Calls[Kind][1]> {
    return new Promise((resolve, reject) => {
      this.call(kind, body, (outcome) =>
        'fault' in outcome ? reject(new RequestError(outcome.fault)) : resolve(outcome.value),
      );
    });
  }

  /** Waits briefly for the replies that clients are still waiting for. */
  async drain(): Promise<void> {
    const hasWaitingClient = ({ call }: PendingCall): boolean =>
      call.kind === 'ask' || call.kind === 'http';
    for (let waitedMs = 0; waitedMs < DRAIN_MS; waitedMs += DRAIN_STEP_MS) {
      const wasIdle = ![...this.pending.values()].some(hasWaitingClient);
      // Also gives the last answers time to be written.
      await sleep(DRAIN_STEP_MS);
      if (wasIdle) return;
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.isClosed = true;
    this.dropLeader(false);
    this.fail(() => true);
  }

  private get hasGivenUp(): boolean {
    return (
      this.isClosed || (!this.leader && performance.now() - this.lostAt > NO_LEADER_TIMEOUT_MS)
    );
  }

  /** An older epoch is a former leader, unless none is left: then the database was restored. */
  private mayFollow({ epoch }: Message): boolean {
    return this.bus.isUp && !this.isClosed && (epoch >= this.newestEpoch || this.hasGivenUp);
  }

  private send(id: number, pending: PendingCall): void {
    if (!this.leader) return;
    pending.isSent = true;
    const { nodeId: to, epoch } = this.leader;
    this.bus.send({ type: 'call', to, epoch, id, call: pending.call });
  }

  private receive(message: Message): void {
    if (message.type === 'owner' && this.mayFollow(message)) {
      if (this.leader && this.follows(message)) this.leader.heardAt = performance.now();
      else this.register(message);
    }
    if (!this.follows(message)) return;
    if (message.type === 'who' && this.isRegistered) this.register(message);
    else if (message.type === 'bye') this.dropLeader(message.isClean);
    else if (message.type === 'reply') {
      const pending = this.pending.get(message.id);
      this.pending.delete(message.id);
      pending?.onResult(message.outcome);
    }
  }

  private register({ from, epoch }: Message): void {
    this.dropLeader(false);
    this.newestEpoch = epoch;
    this.leader = { nodeId: from, epoch, heardAt: performance.now() };
    const hello: PendingCall = {
      call: { kind: 'hello', body: { visits: this.listSockets() } },
      isSent: false,
      onResult: (outcome) => {
        if ('fault' in outcome) {
          this.dropLeader(false);
          return;
        }
        this.isRegistered = true;
        for (const [id, pending] of [...this.pending]) if (!pending.isSent) this.send(id, pending);
      },
    };
    this.pending.set(++this.lastId, hello);
    this.send(this.lastId, hello);
  }

  /** A call that was sent may have taken effect, so it is sent again only after a clean handover. */
  private dropLeader(isClean: boolean): void {
    if (!this.leader) return;
    this.leader = null;
    this.isRegistered = false;
    this.lostAt = performance.now();
    this.fail(({ call, isSent }) => isSent && (!isClean || call.kind === 'hello'));
    for (const pending of this.pending.values()) pending.isSent = false;
  }

  private fail(isLost: (pending: PendingCall) => boolean): void {
    for (const [id, pending] of [...this.pending]) {
      if (isLost(pending) && this.pending.delete(id)) pending.onResult({ fault: UNAVAILABLE });
    }
  }

  private heartbeat(): void {
    if (this.leader && performance.now() - this.leader.heardAt > NODE_TIMEOUT_MS)
      this.dropLeader(false);
    if (this.leader)
      this.bus.send({ type: 'here', to: this.leader.nodeId, epoch: this.leader.epoch });
    else if (this.hasGivenUp) this.fail(() => true);
  }
}
