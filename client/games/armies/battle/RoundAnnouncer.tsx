import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { BySeat } from '../../../../shared/engine/seat.ts';
import { totalsOf, type History } from '../scene/history.ts';

/** Speech is slower than rounds, so only the first is announced, and then every 5th or 50th. */
function lastAnnounced(round: number): number {
  if (round < 5) return Math.min(round, 1);
  return round < 50 ? Math.min(30, round - (round % 5)) : round - (round % 50);
}

/** The score, for screen readers. They hear of deaths from the commentary. */
export function RoundAnnouncer({
  names,
  history,
}: {
  names: BySeat<string>;
  history: History;
}): ReactNode {
  const round = lastAnnounced(history.length - 1);
  const totals = totalsOf(at(history, round).hp);
  return (
    <p className="unseen" role="status">
      {round > 0 &&
        `Round ${round}. ${names[0]} has ${totals[0]} HP, and ${names[1]} has ${totals[1]} HP.`}
    </p>
  );
}
