import { startTransition, useEffect, useState } from 'react';

/** Follows a value after a delay, but never falls more than one value behind. */
export function useLagged<Value>(value: Value, delayMs: number): Value {
  const [lagged, setLagged] = useState(value);
  useEffect(() => {
    // As a transition, the render does not block the frames of running animations.
    const timer = setTimeout(() => startTransition(() => setLagged(value)), delayMs);
    return () => {
      clearTimeout(timer);
      setLagged(value);
    };
  }, [value, delayMs]);
  return lagged;
}
