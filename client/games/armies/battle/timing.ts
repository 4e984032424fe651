/** The share of a beat that attacks spend in the air. */
export const FLIGHT = 0.58;
/** The share of a beat in which a bar shrinks, a card fades or a rank closes up. */
export const TRANSITION = 0.25;
/** The fallen fade first, and after this share of a beat the rest close up. */
export const MOVE_UP_AT = 0.17;

/**
 * The shares of a beat by which these follow the cards. A slow device can redraw only one of them
 * in a frame.
 */
export const SCORE_LAG = 0.08;
export const CHART_LAG = 0.2;
export const LOG_LAG = 0.3;

/** These are shares of the flight. The last trail is still fading when the damage shows. */
const LAUNCH_SPREAD = 0.62;
const MISSILE_TIME = 0.45;
const TRAIL_TIME = 0.5;
export const MISSILES_END = LAUNCH_SPREAD + TRAIL_TIME;

/** How far `value` has come from one bound to the other, from 0 to 1. */
const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

export const easeOut = (share: number): number => 1 - (1 - share) ** 2;

/**
 * How far an attack's missiles have flown, or null while they are not in the air. A side's attacks
 * take turns, from 0 up to 1, and `time` is a share of the flight.
 */
export function missileProgress(launchOrder: number, time: number): number | null {
  const progress = (time - LAUNCH_SPREAD * launchOrder) / MISSILE_TIME;
  return progress >= 0 && progress < 1 ? progress : null;
}

/** How brightly an attack's trails are lit, from 0 to 1. */
export function trailOpacity(launchOrder: number, time: number): number {
  const share = (time - LAUNCH_SPREAD * launchOrder) / TRAIL_TIME;
  return ramp(share, 0, 0.1) - ramp(share, 0.7, 1);
}
