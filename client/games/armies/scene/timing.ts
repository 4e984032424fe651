import { outcomeOf } from '../../../../shared/games/armies/battle.ts';
import { roundMs } from '../../../../shared/games/armies/pace.ts';
import type { View } from '../../../../shared/games/armies/view.ts';

/** Fractions of a volley, which is the animation of one round's attacks. */
export const LAUNCH = 0.22;
export const LANDING = 0.54;
/** By now each blast has spread to all its targets, and health falls. */
export const IMPACT = 0.62;

/** After the impact, the fallen are thrown to the rear while the others close ranks. */
export const REGROUP_MS = 650;
const REVEAL_MS = 1700;
/** The deciding round is shown in slow motion, whatever the pace. */
export const DECIDING_MS = 1700;
/** Zooming in and out of a shorter deciding round would only jolt the picture. */
export const MIN_CLOSE_UP_MS = 800;
/** From the deciding round's snapshot until the winners have begun to cheer. */
export const ENDING_MS = 2300;
const MAX_VOLLEY_MS = 1300;
/** Faster rounds get no volley or sound of their own. */
export const MIN_VOLLEY_MS = 330;

export interface Timing {
  /** 0 shows a still picture. */
  volleyMs: number;
  /** From the snapshot's arrival until its health is shown. */
  impactMs: number;
}

export const STILL: Timing = { volleyMs: 0, impactMs: 0 };

interface Snapshot {
  tick: number;
  view: View;
  /** Null for the game's own pace, and 0 in a paused replay. */
  tickMs: number | null;
}

export const paceOf = ({ tick, tickMs }: Snapshot): number => tickMs ?? roundMs(tick + 1);

export function timingOf(snapshot: Snapshot, prefersStills = false): Timing {
  const { tick, view } = snapshot;
  const paceMs = paceOf(snapshot);
  if (paceMs === 0 || prefersStills) return STILL;
  if (tick === 0) return { volleyMs: Math.min(REVEAL_MS, paceMs), impactMs: 0 };
  // Figures cannot keep up with such rounds. They fight at their own pace, and health runs ahead.
  if (paceMs < MIN_VOLLEY_MS && !outcomeOf(view))
    return { volleyMs: MIN_VOLLEY_MS * 1.5, impactMs: 0 };
  const volleyMs = outcomeOf(view) ? DECIDING_MS : Math.min(MAX_VOLLEY_MS, paceMs);
  return { volleyMs, impactMs: volleyMs * IMPACT };
}
