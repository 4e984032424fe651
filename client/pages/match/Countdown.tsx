import { useEffect, useState, type ReactNode } from 'react';

const URGENT_SECONDS = 20;

/** `deadline` is on the server's clock, which a phone's own may be far from. */
export function Countdown({
  deadline,
  clockOffsetMs,
}: {
  deadline: number;
  clockOffsetMs: number;
}): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.floor((deadline - now - clockOffsetMs) / 1000));
  return (
    <span
      role="timer"
      aria-label="Time left"
      className={seconds <= URGENT_SECONDS ? 'countdown error' : 'countdown'}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
