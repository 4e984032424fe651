/** Matches while the visitor asks for less motion. Animations in scripts must check it. */
export const reducedMotion = window.matchMedia('(prefers-reduced-motion: reduce)');
