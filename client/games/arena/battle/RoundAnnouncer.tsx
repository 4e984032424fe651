import { useState, type ReactNode } from 'react';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import type { View } from '../../../../shared/games/arena/battle.ts';

/** Speech is slower than rounds, so announce only one round in this many. */
const ROUNDS_APART = 6;

/** Reads out the scoreboard. The events of the battle are left to the line of commentary. */
export function RoundAnnouncer({ names, view }: { names: BySeat<string>; view: View }): ReactNode {
  const [{ round, health }, setAnnounced] = useState(view);
  const since = view.round - round;
  if (since < 0 || since >= ROUNDS_APART) setAnnounced(view);
  return (
    <p className="unseen" role="status">
      {round > 0 &&
        `Round ${round}. ${names[0]} has ${health[0]} HP, and ${names[1]} has ${health[1]} HP.`}
    </p>
  );
}
