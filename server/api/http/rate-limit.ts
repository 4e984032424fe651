import type { Player } from '../../../shared/protocol/http.ts';
import { message } from '../../../shared/text/message.ts';
import type { Limits } from '../../lib/limits.ts';
import { RateLimiter, TOO_MANY_FROM_NETWORK, TOO_MANY_REQUESTS } from '../../lib/rate-limiter.ts';
import type { LeaderServices } from '../services.ts';

export function createAllowances(limits: Limits): LeaderServices['allowances'] {
  const signUps = new RateLimiter(
    limits.newPlayersPerAddress,
    message('limits.newPlayers', 'too many new players come from your network'),
  );
  const wrongKeys = new RateLimiter(
    limits.wrongKeysPerAddress,
    message('limits.wrongKeys', 'too many wrong keys'),
  );
  return {
    spendSignUp: (address) => signUps.spend(address),
    spendWrongKey: (address) => wrongKeys.spend(address),
  };
}

/** The allowances of this node's HTTP requests. */
export class HttpRateLimiter {
  private readonly byPlayer: RateLimiter;
  private readonly byAddress: RateLimiter;

  constructor(limits: Limits) {
    this.byPlayer = new RateLimiter(limits.httpPerPlayer, TOO_MANY_REQUESTS);
    this.byAddress = new RateLimiter(limits.httpPerAddress, TOO_MANY_FROM_NETWORK);
  }

  /**
   * The player is charged first, so their rejected requests cost others at the same address nothing.
   * Callers without a player share a separate allowance for the address.
   */
  async charge(address: string, player: Player | undefined, points: number): Promise<void> {
    if (points < 1) return;
    if (player) await this.byPlayer.spend(player.id, Math.floor(points));
    await this.byAddress.spend(player ? address : `visitors ${address}`, Math.floor(points));
  }
}
