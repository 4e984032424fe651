import { useCallback, useRef, useState } from 'react';
import type { UnitId } from './Plates.tsx';

/** A unit's details, or the log and the chart. One at a time lies over the field. */
type Opened = UnitId | 'log' | null;

/** Closing returns the focus to the button that opened it. The deciding blow closes the log. */
export function useOpened(isDeciding: boolean): [Opened, (opened: Opened) => void] {
  const [opened, setOpened] = useState<Opened>(null);
  const [wasDeciding, setWasDeciding] = useState(isDeciding);
  if (isDeciding !== wasDeciding) {
    setWasDeciding(isDeciding);
    if (isDeciding && opened === 'log') setOpened(null);
  }
  const opener = useRef<Element>(null);
  const open = useCallback((next: Opened) => {
    if (!next && opener.current instanceof HTMLElement)
      opener.current.focus({ preventScroll: true });
    opener.current = next && document.activeElement;
    setOpened(next);
  }, []);
  return [opened, open];
}
