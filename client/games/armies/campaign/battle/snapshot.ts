import { outcomeOf } from '../../../../../shared/games/armies/battle.ts';
import { durationOf } from '../../../../../shared/games/armies/campaign/pace.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import type { Setup as BattleSetup } from '../../../../../shared/games/armies/view.ts';
import type { Match } from '../../../../../shared/protocol/match.ts';
import { reducedMotion } from '../../../../ui/reduced-motion.ts';
import type { BattleSnapshot } from '../../battle/commentary.tsx';
import { IMPACT, paceOf, timingOf, type Timing } from '../../scene/timing.ts';

export type CampaignMatch = Match<unknown, Setup, View>;

const battleSetups = new WeakMap<Setup, BattleSetup[]>();

/** One object for all views of a battle, since its history is cached by the identity of its setup. */
export function battleSetupOf(setup: Setup, { battle, armies }: View): BattleSetup {
  const known = battleSetups.get(setup) ?? [];
  battleSetups.set(setup, known);
  return (known[battle] ??= { armies, customItems: setup.customItems });
}

/** A campaign's current battle, in the form in which Armies shows one. */
export const battleIn = ({ seats, setup, view, tickMs }: CampaignMatch): BattleSnapshot => ({
  seats,
  setup: battleSetupOf(setup, view),
  tick: view.round,
  view,
  tickMs: tickMs ?? durationOf(view),
});

/** As in Armies, but at any speed the deciding round leaves half of its time for the result. */
export function timingIn(battle: BattleSnapshot): Timing {
  const timing = timingOf(battle, reducedMotion.matches);
  if (!outcomeOf(battle.view)) return timing;
  const volleyMs = Math.min(timing.volleyMs, paceOf(battle) / 2);
  return { volleyMs, impactMs: volleyMs * IMPACT };
}
