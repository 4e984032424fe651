/** A pseudo-random number from 0 to 1, always the same for a seed. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
