export const clamp = (value: number, min = 0, max = 1): number =>
  Math.max(min, Math.min(max, value));

/** The value that lies `amount` of the way from one to the other. */
export const mix = (from: number, to: number, amount: number): number =>
  from + (to - from) * amount;

/** How far `value` has come from one bound to the other, from 0 to 1. */
export const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from));

export const easeOut = (amount: number): number => 1 - (1 - amount) ** 2;

export const easeInOut = (amount: number): number => amount * amount * (3 - 2 * amount);
