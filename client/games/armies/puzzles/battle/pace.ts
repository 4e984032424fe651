import type { Step } from '../../scene/use-playback.ts';

const INTRO_MS = 900;
const MAX_ROUND_MS = 600;
/** Shorter rounds are shown several at once, so that a slow phone keeps up. */
const MIN_STEP_MS = 120;
/** Round n takes a share of the time in proportion to 1 / (n + this). */
const EASING = 3;

/** The most time for a battle's rounds, without its intro and its last round. */
export const ROUNDS_MS = { tutorial: 4500, other: 7000 };

/** A pace that starts slowly enough to follow, and speeds up so that `rounds` fit in `totalMs`. */
export function paceWithin(totalMs: number, rounds: number): (tick: number) => Step {
  const weights = Array.from({ length: rounds }, (_, round) => 1 / (round + EASING));
  const totalWeight = weights.slice(1).reduce((sum, weight) => sum + weight, 0);
  const lengthOf = (round: number): number =>
    Math.min(MAX_ROUND_MS, totalMs / totalWeight / (round + EASING));
  return (tick) => {
    if (tick === 0) return { to: 1, ms: INTRO_MS };
    const step = { to: tick + 1, ms: lengthOf(tick) };
    while (step.ms < MIN_STEP_MS && step.to < rounds) step.ms += lengthOf(step.to++);
    return step;
  };
}
