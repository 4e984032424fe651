import type { MatchHosts } from '../features/matches/index.ts';
import { NotOwnerError, shardOf, UnreachableError } from '../lib/shards.ts';
import { LEADER } from '../store/member-store.ts';
import { stub, type Call, type Rpc } from './rpc.ts';

/** How long a call waits for its shard to have an owner. A takeover needs less. */
const WAIT_MS = 4000;
/** A waiting call is tried again at least this often. */
const RETRY_MS = 200;

/**
 * A call whose node dies may have taken effect, so it fails. These are made again instead, which lets
 * clients connect, watch and press Ready during a takeover.
 */
const REPEATABLE = new Set([
  ...['host.decide', 'host.submit'],
  ...[
    'connections.admit',
    'connections.countSpectators',
    'host.admit',
    'host.relayedView',
    'host.view',
  ],
  ...['lobby.latest', 'matchIndex.active', 'matchIndex.pendingFor', 'moderation.announcement'],
  ...['queue.placeOf', 'tournamentFeed.latest', 'tournaments.activeIdsOf', 'tournaments.view'],
]);

interface Try {
  due: Promise<void>;
  begin: () => void;
  /** Those that calls are waiting for. */
  shards: Set<number>;
}

/** Sends each call to the node that runs its match, or to the leader. */
export class Router {
  private route: { rpc: Rpc; owners: Map<number, string> } | null = null;
  private giveUpAt = performance.now() + WAIT_MS;
  /** Shared, so that waiting calls are tried again in the order in which they were made. */
  private nextTry: Try | null = null;

  /** Null while this node is out of the cluster. */
  update(route: Router['route']): void {
    this.giveUpAt = route ? Infinity : Math.min(this.giveUpAt, performance.now() + WAIT_MS);
    this.route = route;
    this.nextTry?.begin();
  }

  /** Calls that wait for an owner fail from now on. */
  close(): void {
    this.giveUpAt = 0;
    this.update(null);
  }

  /** Its calls fail once `signal` is aborted. */
  hosts(signal?: AbortSignal): MatchHosts {
    return stub('host', (call) => this.call(shardOf(String(call[2][0])), call, signal));
  }

  leaderService<Service extends object>(name: string, ownMethods?: Partial<Service>): Service {
    return stub(name, (call) => this.call(LEADER, call), ownMethods);
  }

  private async call(shard: number, call: Call, signal?: AbortSignal): Promise<unknown> {
    const giveUpAt = performance.now() + WAIT_MS;
    while (!signal?.aborted && performance.now() < Math.min(giveUpAt, this.giveUpAt)) {
      // A call must not overtake those that wait for the same shard.
      const owner = !this.nextTry?.shards.has(shard) && this.route?.owners.get(shard);
      try {
        if (owner) return await this.route?.rpc.call(owner, call);
      } catch (error) {
        const isUnanswered =
          error instanceof UnreachableError && REPEATABLE.has(`${call[0]}.${call[1]}`);
        if (!(error instanceof NotOwnerError || isUnanswered)) throw error;
      }
      this.nextTry ??= this.scheduleTry();
      this.nextTry.shards.add(shard);
      await this.nextTry.due;
    }
    throw new UnreachableError();
  }

  private scheduleTry(): Try {
    let begin!: () => void;
    const due = new Promise<void>((resolve) => {
      const timer = setTimeout(() => begin(), RETRY_MS);
      begin = () => {
        clearTimeout(timer);
        this.nextTry = null;
        resolve();
      };
    });
    return { due, begin, shards: new Set() };
  }
}
