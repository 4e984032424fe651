import type { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/seat.ts';

/**
 * Gives both seats the same random numbers in the same order, so that it does not matter which
 * asks first. Every draw must be from the same range.
 */
export function sharedDraws(rng: Rng): (seat: Seat) => Pick<Rng, 'int'> {
  const drawn: number[] = [];
  const used: [number, number] = [0, 0];
  return (seat) => ({ int: (min, max) => (drawn[used[seat]++] ??= rng.int(min, max)) });
}
