import type { ReactNode } from 'react';
import { clockText } from '../../../shared/text/clock.ts';
import { useNow } from '../../ui/use-now.ts';

const URGENT_SECONDS = 20;

/** `deadline` is on the server's clock, which a phone's own may be far from. */
export function Countdown({
  deadline,
  clockOffsetMs,
}: {
  deadline: number;
  clockOffsetMs: number;
}): ReactNode {
  const now = useNow();
  const seconds = Math.max(0, Math.floor((deadline - now - clockOffsetMs) / 1000));
  return (
    <span
      role="timer"
      aria-label="Time left"
      className={seconds <= URGENT_SECONDS ? 'countdown error' : 'countdown'}
    >
      {clockText(seconds)}
    </span>
  );
}
