const INTRO_MS = 2500;

/**
 * The wait before a round. It shrinks as 1/n, so a usual battle of 30 rounds takes about 20 s
 * and the longest, of 500, about a minute.
 */
export const roundMs = (round: number): number =>
  round <= 1 ? INTRO_MS : Math.round(16_000 / (round + 10));
