/** Matches while the visitor asks for less motion. CSS heeds that by itself; scripts must look. */
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
