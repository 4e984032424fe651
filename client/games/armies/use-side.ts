import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';

/** The side that the page has put an element on, with `data-side`. It is read once. */
export function useSide(ref: RefObject<Element | null>): Seat {
  const [side, setSide] = useState<Seat>(0);
  useLayoutEffect(() => {
    setSide(ref.current?.closest('[data-side]')?.getAttribute('data-side') === '1' ? 1 : 0);
  }, [ref]);
  return side;
}
