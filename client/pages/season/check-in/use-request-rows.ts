import { useEffect, useState } from 'react';
import { keyOf, nextRows, type CheckInRequest, type RequestRow } from './request-rows.ts';

/** Long enough to read what became of a request. */
const QUIET_MS = 4000;

interface RequestRows {
  rows: RequestRow[];
  /** Call on a touch or a key press in the list, to put off closing its gaps. */
  keepStill: () => void;
}

/** The requests as rows, from which the answered ones go only while nobody is using the list. */
export function useRequestRows(requests: CheckInRequest[]): RequestRows {
  const [shown, setShown] = useState<RequestRow[]>([]);
  const [touches, setTouches] = useState(0);
  const rows = nextRows(shown, requests);
  if (JSON.stringify(rows) !== JSON.stringify(shown)) setShown(rows);

  const answered = rows.flatMap((row) => (row.isWaiting ? [] : keyOf(row))).join();
  useEffect(() => {
    if (!answered) return undefined;
    const closeGaps = (): void => setShown((all) => all.filter(({ isWaiting }) => isWaiting));
    const timer = setTimeout(closeGaps, QUIET_MS);
    return () => clearTimeout(timer);
  }, [answered, touches]);

  return { rows, keepStill: () => setTouches((count) => count + 1) };
}
