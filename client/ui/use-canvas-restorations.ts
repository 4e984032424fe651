import { useEffect, useReducer } from 'react';

/**
 * A phone may discard every canvas of a page in the background, and give them back blank. This
 * counts those times, as a `key` for a component that keeps what it has painted.
 */
export function useCanvasRestorations(): number {
  const [count, onRestored] = useReducer((before: number) => before + 1, 0);
  useEffect(() => {
    document.addEventListener('contextrestored', onRestored, true);
    return () => document.removeEventListener('contextrestored', onRestored, true);
  }, []);
  return count;
}
