export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_MESSAGE_BYTES = 1024 * 1024;
/** Fields and list elements, at any depth. The largest item table has under 1,000. */
export const MAX_REQUEST_VALUES = 2000;

/** Counts and rates that `--no-limits` lifts. */
export const DEFAULT_LIMITS = {
  matchesPerPlayer: 50,
  tournamentsPerPlayer: 20,
  /** Of each kind: matches, chats, tournaments. */
  watchesPerSocket: 200,
  savedLoadoutsPerPlayer: 200,
  chatPerTenSeconds: 10,
};

export type Limits = typeof DEFAULT_LIMITS;

export const NO_LIMITS = Object.fromEntries(
  Object.keys(DEFAULT_LIMITS).map((name) => [name, Infinity]),
) as Limits;
