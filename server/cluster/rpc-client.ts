import { setTimeout as sleep } from 'node:timers/promises';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import { RequestError } from '../lib/request-error.ts';
import type { Bus } from './bus.ts';
import { BEAT_MS, SILENCE_MS } from './messages.ts';
import type { Call, Calls, Message, Outcome, Visit } from './messages.ts';

/** A call waits this long after the last owner, which is more than a takeover needs. */
const PATIENCE_MS = 4000;
/** Beyond this many calls that wait, more are refused at once. */
const MOST_WAITING = 50_000;

const DRAIN_MS = 2000;
const DRAIN_STEP_MS = 20;

const UNAVAILABLE: ErrorInfo = {
  code: 'ERR_UNAVAILABLE',
  message: 'the server cannot reach its database or its other nodes just now; try again',
};

interface Pending {
  call: Call;
  isSent: boolean;
  settle: (outcome: Outcome) => void;
}

/** A node's line to whichever node owns the features, which may be itself. */
export class RpcClient {
  /** Its node is stopping, so callers should go to another. */
  isStopping = false;
  private isClosed = false;
  private owner: { nodeId: string; epoch: number; heardAt: number } | null = null;
  private newestEpoch = 0;
  /** The owner knows this node's sockets. */
  private isGreeted = false;
  private lostAt = performance.now();
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly bus: Bus,
    private readonly visits: () => Visit[],
  ) {
    bus.on('message', (message) => this.receive(message));
    bus.redis?.on('down', () => this.lose(false));
  }

  get isUp(): boolean {
    return this.isGreeted;
  }

  get isLeader(): boolean {
    return this.owner?.nodeId === this.bus.nodeId;
  }

  /** Whether a message comes from the owner that this node follows. */
  follows({ from, epoch }: Message): boolean {
    return this.owner?.nodeId === from && this.owner.epoch === epoch;
  }

  followsOtherThan(nodeId: string): boolean {
    return this.owner !== null && this.owner.nodeId !== nodeId;
  }

  call<Kind extends keyof Calls>(
    kind: Kind,
    body: Calls[Kind][0],
    settle: (outcome: Outcome<Calls[Kind][1]>) => void = () => undefined,
  ): void {
    // Without these two, the owner's list of sockets would be wrong until the next hello.
    const isFull = this.pending.size >= MOST_WAITING && kind !== 'enter' && kind !== 'exit';
    if (this.hasGivenUp || isFull) {
      settle({ fault: UNAVAILABLE });
      return;
    }
    const pending = { call: { kind, body }, isSent: false, settle } as Pending;
    this.pending.set(++this.lastId, pending);
    if (this.isGreeted) this.send(this.lastId, pending);
  }

  request<Kind extends keyof Calls>(kind: Kind, body: Calls[Kind][0]): Promise<Calls[Kind][1]> {
    return new Promise((resolve, reject) => {
      this.call(kind, body, (outcome) =>
        'fault' in outcome ? reject(new RequestError(outcome.fault)) : resolve(outcome.value),
      );
    });
  }

  /** Waits a little for the answers that callers are owed. */
  async drain(): Promise<void> {
    const isOwed = ({ call }: Pending): boolean => call.kind === 'ask' || call.kind === 'http';
    for (let waitedMs = 0; waitedMs < DRAIN_MS; waitedMs += DRAIN_STEP_MS) {
      const wasIdle = ![...this.pending.values()].some(isOwed);
      // Also gives the last answers time to be written.
      await sleep(DRAIN_STEP_MS);
      if (wasIdle) return;
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.isClosed = true;
    this.lose(false);
    this.fail(() => true);
  }

  private get hasGivenUp(): boolean {
    return this.isClosed || (!this.owner && performance.now() - this.lostAt > PATIENCE_MS);
  }

  /** An older epoch is a deposed owner, or after a long wait a database that was restored. */
  private mayFollow({ epoch }: Message): boolean {
    return this.bus.isUp && !this.isClosed && (epoch >= this.newestEpoch || this.hasGivenUp);
  }

  private send(id: number, pending: Pending): void {
    if (!this.owner) return;
    pending.isSent = true;
    const { nodeId: to, epoch } = this.owner;
    this.bus.send({ type: 'call', to, epoch, id, call: pending.call });
  }

  private receive(message: Message): void {
    if (message.type === 'owner' && this.mayFollow(message)) {
      if (this.owner && this.follows(message)) this.owner.heardAt = performance.now();
      else this.greet(message);
    }
    if (!this.follows(message)) return;
    if (message.type === 'who' && this.isGreeted) this.greet(message);
    else if (message.type === 'bye') this.lose(message.isClean);
    else if (message.type === 'reply') {
      const pending = this.pending.get(message.id);
      this.pending.delete(message.id);
      pending?.settle(message.outcome);
    }
  }

  private greet({ from, epoch }: Message): void {
    this.lose(false);
    this.newestEpoch = epoch;
    this.owner = { nodeId: from, epoch, heardAt: performance.now() };
    const hello: Pending = {
      call: { kind: 'hello', body: { visits: this.visits() } },
      isSent: false,
      settle: (outcome) => {
        if ('fault' in outcome) {
          this.lose(false);
          return;
        }
        this.isGreeted = true;
        for (const [id, pending] of [...this.pending]) if (!pending.isSent) this.send(id, pending);
      },
    };
    this.pending.set(++this.lastId, hello);
    this.send(this.lastId, hello);
  }

  /** A call that was sent may have taken effect, so it is sent again only after a clean handover. */
  private lose(isClean: boolean): void {
    if (!this.owner) return;
    this.owner = null;
    this.isGreeted = false;
    this.lostAt = performance.now();
    this.fail(({ call, isSent }) => isSent && (!isClean || call.kind === 'hello'));
    for (const pending of this.pending.values()) pending.isSent = false;
  }

  private fail(isLost: (pending: Pending) => boolean): void {
    for (const [id, pending] of [...this.pending]) {
      if (isLost(pending) && this.pending.delete(id)) pending.settle({ fault: UNAVAILABLE });
    }
  }

  private beat(): void {
    if (this.owner && performance.now() - this.owner.heardAt > SILENCE_MS) this.lose(false);
    if (this.owner) this.bus.send({ type: 'here', to: this.owner.nodeId, epoch: this.owner.epoch });
    else if (this.hasGivenUp) this.fail(() => true);
  }
}
