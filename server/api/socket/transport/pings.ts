/** Together under 10 s, which is how soon either end notices that the other has gone silent. */
export const PING_INTERVAL_MS = 3500;
export const PING_TIMEOUT_MS = 5500;

/** From then on a ping goes along with the next broadcast, which spares it a timer and a write. */
export const EARLY_PING_AFTER_MS = 3000;
