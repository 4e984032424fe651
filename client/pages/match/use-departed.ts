import { useState } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';

/** The name of the player who gave up a seat while this page was open, until the seat is filled. */
export function useDeparted(match: Match): string | undefined {
  const [lastFull, setLastFull] = useState<Match['seats']>([]);
  const free = match.seats.indexOf(null);
  if (free < 0 && lastFull !== match.seats) setLastFull(match.seats);
  return lastFull[free]?.name;
}
