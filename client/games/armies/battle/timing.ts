/** The missiles' flight time, as a fraction of a round's duration. */
export const FLIGHT = 0.58;
/** The fraction of a round in which a bar shrinks, or a card fades or moves. */
export const TRANSITION = 0.25;
/** Dead units fade first. After this fraction of a round, the survivors move forward. */
export const MOVE_UP_AT = 0.17;

/**
 * Delays after the cards update, as fractions of a round. They differ because a slow device can
 * redraw only one of these in a frame.
 */
export const SCORE_LAG = 0.08;
export const CHART_LAG = 0.2;
export const LOG_LAG = 0.3;

/** Fractions of the flight time. The last trail is still fading when the damage is shown. */
const LAUNCH_SPREAD = 0.62;
const MISSILE_TIME = 0.45;
const TRAIL_TIME = 0.5;
export const MISSILES_END = LAUNCH_SPREAD + TRAIL_TIME;

/** How far `value` has come from one bound to the other, from 0 to 1. */
const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 2;

/**
 * How far an attack's missiles have flown, from 0 to 1, or null while they are not flying. `time`
 * is a fraction of the flight time.
 */
export function missileProgress(launchOrder: number, time: number): number | null {
  const progress = (time - LAUNCH_SPREAD * launchOrder) / MISSILE_TIME;
  return progress >= 0 && progress < 1 ? progress : null;
}

/** The opacity of an attack's highlighted trails. */
export function trailOpacity(launchOrder: number, time: number): number {
  const progress = (time - LAUNCH_SPREAD * launchOrder) / TRAIL_TIME;
  return ramp(progress, 0, 0.1) - ramp(progress, 0.7, 1);
}
