import type { Army } from '../../../shared/games/armies/army.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import type { ChallengeRequest } from '../game-client.ts';
import { hasOwnTable } from './describe-rules.ts';

/** Leaves out a standard item table, since a request's size is limited. */
export function challengeRequest(army: Army, { items, bans = [] }: Rules): ChallengeRequest {
  const rules = {
    ...(hasOwnTable({ items }) && { items }),
    ...(bans.length > 0 && { bans }),
  };
  return Object.keys(rules).length > 0 ? { army, rules } : { army };
}
