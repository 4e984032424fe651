import { useState, type ReactNode } from 'react';
import type { BySeat } from '../../shared/engine/seat.ts';

interface RoundAnnouncerProps {
  names: BySeat<string>;
  round: number;
  health: BySeat<number>;
  /** Speech is slower than rounds, so only one in this many is announced. */
  roundsApart: number;
}

/** Reads out the score. The events of the battle are left to the line of commentary. */
export function RoundAnnouncer({ names, roundsApart, ...latest }: RoundAnnouncerProps): ReactNode {
  const [{ round, health }, setAnnounced] = useState(latest);
  const since = latest.round - round;
  if (since < 0 || since >= (round === 0 ? 1 : roundsApart)) setAnnounced(latest);
  return (
    <p className="unseen" role="status">
      {round > 0 &&
        `Round ${round}. ${names[0]} has ${health[0]} HP, and ${names[1]} has ${health[1]} HP.`}
    </p>
  );
}
