import type { Army } from '../../../shared/games/armies/army.ts';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import type { ChallengeRequest } from '../game-client.ts';

/** Leaves out a standard item table, since a request's size is limited. */
export function challengeRequest(army: Army, { items, bans = [] }: Rules): ChallengeRequest {
  const rules = {
    ...(JSON.stringify(items) !== JSON.stringify(ITEMS) && { items }),
    ...(bans.length > 0 && { bans }),
  };
  return Object.keys(rules).length > 0 ? { army, rules } : { army };
}
