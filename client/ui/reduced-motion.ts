/** Matches while the visitor asks for less motion. Animations in scripts must check it. */
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
