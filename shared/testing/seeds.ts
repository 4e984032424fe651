import fc from 'fast-check';

export const SEED = '243f6a8885a308d313198a2e03707344';

export const anySeed = fc
  .bigInt({ min: 1n, max: (1n << 128n) - 1n })
  .map((bits) => bits.toString(16).padStart(32, '0'));
