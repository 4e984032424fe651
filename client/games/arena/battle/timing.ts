// The moments of a round's animation, in rounds since its snapshot arrived.
import { ROUND_MS } from '../../../../shared/games/arena/rules.ts';

/** The step has ended, and the weapon is drawn back. */
export const WOUND_UP = 0.3;
/** A missile leaves the hand. */
export const RELEASE = 0.38;
/** Attacks land. */
export const IMPACT = 0.62;
/** The moment that stands for a round of attacks when nothing may move. */
export const STILL_TIME = 0.68;
/** The loser has fallen and the winner has cheered. Only the last round gets this far. */
export const END = 4;

/** The longest that a round's animation lasts, however slow the match. */
const MAX_ROUND_MS = 2 * ROUND_MS;
const MIN_ANIMATED_MS = 120;

/** How long a round's animation lasts. A round that is too short for one gets 0. */
export function animationMs(tickMs: number | null): number {
  const durationMs = Math.min(MAX_ROUND_MS, tickMs ?? ROUND_MS);
  return durationMs < MIN_ANIMATED_MS ? 0 : durationMs;
}
