import type { SocketRequest } from '../../../shared/protocol/descriptors.ts';
import { message } from '../../../shared/text/message.ts';
import type { Limits } from '../../lib/limits.ts';
import { RateLimiter, TOO_MANY_FROM_NETWORK, TOO_MANY_REQUESTS } from '../../lib/rate-limiter.ts';
import type { Connection } from './rooms.ts';

const CHARACTERS_PER_POINT = 200;

export const costOf = (descriptor: SocketRequest | undefined, size: number): number =>
  (descriptor?.cost ?? 1) + Math.floor(size / CHARACTERS_PER_POINT);

/** The allowances of socket requests: one for each player or spectator's socket, and a larger one for each address. */
export class SocketRateLimiter {
  private readonly moves: RateLimiter;
  private readonly others: RateLimiter;
  private readonly byAddress: RateLimiter;

  constructor(limits: Limits) {
    this.moves = new RateLimiter(
      limits.movesPerCaller,
      message('limits.moves', 'you are sending too many moves'),
    );
    this.others = new RateLimiter(limits.requestsPerCaller, TOO_MANY_REQUESTS);
    this.byAddress = new RateLimiter(limits.requestsPerAddress, TOO_MANY_FROM_NETWORK);
  }

  /**
   * The caller is charged first, so their rejected requests cost others at the same address nothing.
   * Moves have allowances of their own, so that no other traffic can lock a player out of a match.
   */
  async charge({ id, data }: Connection, cost: number, isMoveRequest = false): Promise<void> {
    const isMove = isMoveRequest && data.player !== undefined;
    await (isMove ? this.moves : this.others).spend(data.player?.id ?? id, cost);
    await this.byAddress.spend(isMove ? `moves ${data.address}` : data.address, cost);
  }
}
