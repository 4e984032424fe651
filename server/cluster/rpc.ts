import { deserialize, serialize } from 'node:v8';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import type { Log } from '../lib/log.ts';
import { errorInfoOf, RequestError } from '../lib/request-error.ts';
import { NotOwnerError, UnreachableError } from '../lib/shards.ts';
import type { Lease } from '../store/lease.ts';
import type { Redis } from './redis.ts';

/** Only a last resort: a call fails as soon as its node is known to have left. */
const TIMEOUT_MS = 60_000;

/** Two releases run together during an upgrade, so a service's methods may only be added to. */
export type Call = [service: string, method: string, args: unknown[]];

/** Errors travel as values, since serialising one drops its fields. */
type Outcome = { value: unknown } | { error: ErrorInfo; isNotOwner: boolean };

interface Endpoint {
  handle: (call: Call) => Promise<Outcome>;
}

interface Peer {
  rpc: BirpcReturn<Endpoint, Endpoint>;
  receive: (data: unknown) => void;
}

export interface Channels {
  redis: Redis | null;
  prefix: string;
}

/** An object whose every method turns its arguments into a call. */
export function stub<Service extends object>(
  service: string,
  send: (call: Call) => unknown,
  ownMethods: Partial<Service> = {},
): Service {
  return new Proxy(ownMethods as Service, {
    get: (own, method: string) =>
      own[method as keyof Service] ?? ((...args: unknown[]) => send([service, method, args])),
  });
}

/** The other end of a `stub`. */
export function invoke(services: object, [service, method, args]: Call): unknown {
  const target = (services as Record<string, Record<string, unknown> | undefined>)[service];
  const action = target?.[method];
  if (typeof action !== 'function') throw new Error(`this node has no ${service}.${method}`);
  return action.apply(target, args);
}

/** Calls between the members of a cluster, over one Redis channel for each. */
export class Rpc {
  private readonly peers = new Map<string, Peer>();
  private readonly departed = new Set<string>();
  private readonly channel: Buffer;

  constructor(
    private readonly lease: Lease,
    private readonly channels: Channels,
    private readonly handle: (call: Call) => Promise<unknown>,
    private readonly log: Log,
  ) {
    this.channel = Buffer.from(this.channelOf(lease.memberId));
    channels.redis?.on('message', this.receive);
    void channels.redis?.subscribe(this.channel.toString());
  }

  /** The members that this one has called or heard from. */
  get peerIds(): string[] {
    return [...this.peers.keys()];
  }

  hasLeft(memberId: string): boolean {
    return this.departed.has(memberId);
  }

  async call(memberId: string, call: Call): Promise<unknown> {
    if (!this.lease.isHeld || this.hasLeft(memberId)) throw new NotOwnerError();
    if (memberId === this.lease.memberId) return this.handle(call);
    const outcome = await this.peer(memberId).rpc.handle(call);
    if ('value' in outcome) return outcome.value;
    throw outcome.isNotOwner ? new NotOwnerError() : new RequestError(outcome.error);
  }

  /** Waits for no reply. It is lost only if one of the two members leaves. */
  notify(memberId: string, call: Call): void {
    if (!this.lease.isHeld || this.hasLeft(memberId)) return;
    if (memberId === this.lease.memberId) void this.answer(call);
    else void this.peer(memberId).rpc.handle.asEvent(call);
  }

  /** One that left cleanly began none of the unanswered calls, so they can be made again. */
  forget(memberId: string, { isClean = false } = {}): void {
    this.departed.add(memberId);
    this.peers.get(memberId)?.rpc.$close(isClean ? new NotOwnerError() : new UnreachableError());
    this.peers.delete(memberId);
  }

  close(): void {
    this.channels.redis?.off('message', this.receive).unsubscribe(this.channel.toString());
    for (const id of this.peerIds) this.forget(id);
  }

  private channelOf(memberId: string): string {
    return `${this.channels.prefix}:${memberId}`;
  }

  private readonly receive = (channel: Buffer, message: Buffer): void => {
    if (!channel.equals(this.channel) || !this.lease.isHeld) return;
    const [from, data] = deserialize(message) as [string, unknown];
    if (!this.hasLeft(from)) this.peer(from).receive(data);
  };

  private answer(call: Call): Promise<Outcome> {
    return this.handle(call).then(
      (value) => ({ value }),
      (error: unknown) => ({
        error: errorInfoOf(error, this.log),
        isNotOwner: error instanceof NotOwnerError,
      }),
    );
  }

  private peer(memberId: string): Peer {
    const known = this.peers.get(memberId);
    if (known) return known;
    let receive!: (data: unknown) => void;
    const rpc = createBirpc<Endpoint, Endpoint>(
      { handle: (call) => this.answer(call) },
      {
        post: (data: unknown) => {
          if (!this.lease.isHeld) return;
          void this.channels.redis?.publish(
            this.channelOf(memberId),
            serialize([this.lease.memberId, data]),
          );
        },
        on: (listener) => void (receive = listener),
        timeout: TIMEOUT_MS,
      },
    );
    this.peers.set(memberId, { rpc, receive });
    return { rpc, receive };
  }
}
