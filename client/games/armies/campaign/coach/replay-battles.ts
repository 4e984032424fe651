import {
  battlesIn,
  type FoughtBattle,
} from '../../../../../shared/games/armies/campaign/coach/history.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import type { RouteReply } from '../../../../../shared/protocol/routes.ts';

export function battlesInReplay(replay: RouteReply<'GET /api/matches/:id/replay'>): FoughtBattle[] {
  const { loadouts, rules, seed, inputs, ticks } = replay;
  return loadouts ? battlesIn({ rules: rules.values as Rules, loadouts, seed, inputs }, ticks) : [];
}
