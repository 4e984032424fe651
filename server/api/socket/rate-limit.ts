import type { RequestName } from '../../../shared/protocol/requests.ts';
import type { Limits } from '../../lib/limits.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import type { Session } from './rooms.ts';

/** What a player must send to stay in a match. They have an allowance of their own, which nothing else drains. */
const MOVES: unknown[] = ['match:join', 'match:submit', 'match:input'] satisfies RequestName[];

/** Beyond the 1 of any request, by the work that each can cause. */
const EXTRA_COSTS = new Map<unknown, number>(
  Object.entries({
    'match:create': 5,
    'match:rematch': 5,
    'draft:save': 5,
    'queue:join': 5,
    'tournament:watch': 10,
    'tournament:join': 20,
    'tournament:claim': 20,
    'tournament:create': 100,
    'tournament:edit': 100,
    'tournament:leave': 200,
    'tournament:addBots': 200,
    'tournament:clone': 200,
    'tournament:rehearse': 500,
  } satisfies Partial<Record<RequestName, number>>),
);

const SIZE_PER_POINT = 200;

export const costOf = (name: unknown, size: number): number =>
  1 + (EXTRA_COSTS.get(name) ?? 0) + Math.floor(size / SIZE_PER_POINT);

/** Rates follow the player, or a spectator's socket. An address has only a ceiling. */
export class SocketRateLimiter {
  private readonly moves: RateLimiter;
  private readonly others: RateLimiter;
  private readonly byAddress: RateLimiter;

  constructor(limits: Limits) {
    this.moves = new RateLimiter(limits.movesPerCaller, 'you are sending too many moves');
    this.others = new RateLimiter(limits.requestsPerCaller, 'you are sending too many requests');
    this.byAddress = new RateLimiter(
      limits.requestsPerAddress,
      'too many requests come from your network',
    );
  }

  /** What a caller is refused costs their neighbours nothing, and no neighbour can cost them a move. */
  async charge({ id, data }: Session, name: unknown, cost: number): Promise<void> {
    const isMove = data.player !== undefined && MOVES.includes(name);
    await (isMove ? this.moves : this.others).spend(data.player?.id ?? id, cost);
    await this.byAddress.spend(isMove ? `moves ${data.address}` : data.address, cost);
  }
}
