import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './at.ts';

/** 128 bits in hexadecimal. All zeros is invalid: the generator would never leave that state. */
export const SEED_PATTERN = /^(?!0{32})[0-9a-f]{32}$/;

/** For choices that only need to be the same every time. */
export const FIXED_SEED = '9e3779b97f4a7c15f39cc0605cedc834';

export interface Rng {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<Value>(list: readonly Value[]): Value;
  /** A copy in random order. */
  shuffle<Value>(list: readonly Value[]): Value[];
}

export function createRng(seed: string): Rng {
  if (!SEED_PATTERN.test(seed)) throw new RangeError('a seed is 32 hex digits, not all zero');
  // Seeding by integer would keep only 32 bits, and similar seeds would give similar first draws.
  const words = [0, 8, 16, 24].map((start) => parseInt(seed.slice(start, start + 8), 16) | 0);
  const generator = xoroshiro128plusFromState(words);
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    pick: (list) => at(list, int(0, list.length - 1)),
    shuffle: (list) => {
      const left = [...list];
      return list.map(() => at(left.splice(int(0, left.length - 1), 1), 0));
    },
  };
}
