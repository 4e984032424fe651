export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_MESSAGE_BYTES = 1024 * 1024;
/** Fields and list elements, at any depth. The largest item table has under 1,000. */
export const MAX_REQUEST_VALUES = 2000;

/** Counts that `--no-limits` lifts. */
export interface Limits {
  matchesPerPlayer: number;
  watchesPerSocket: number;
}

export const DEFAULT_LIMITS: Limits = { matchesPerPlayer: 50, watchesPerSocket: 200 };

export const NO_LIMITS: Limits = { matchesPerPlayer: Infinity, watchesPerSocket: Infinity };
