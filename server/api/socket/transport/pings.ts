/** Together under 10 s, which is how soon either end notices that the other has gone silent. */
export const PING_INTERVAL_MS = 3500;
export const PING_TIMEOUT_MS = 5500;

/** This long after a pong, the next ping is sent with a broadcast, saving a timer and a write. */
export const EARLY_PING_AFTER_MS = 3000;
