import type { ReactNode } from 'react';
import { clockOffset } from '../net/my-matches.ts';
import { useStore } from '../net/store.ts';
import { Countdown } from './match/Countdown.tsx';

/** A countdown to a time on the server's clock, if there is one. */
export function Clock({ until }: { until: number | null | undefined }): ReactNode {
  const clockOffsetMs = useStore(clockOffset);
  return until ? <Countdown deadline={until} clockOffsetMs={clockOffsetMs} /> : null;
}
