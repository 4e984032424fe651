import { t } from '@lingui/core/macro';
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
  const [[left, right], [leftHealth, rightHealth]] = [names, health];
  return (
    <p className="unseen" role="status">
      {round > 0 &&
        t`Round ${round}. ${left} has ${leftHealth} HP, and ${right} has ${rightHealth} HP.`}
    </p>
  );
}
