import { useState } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';

/** The name of the player who gave up a seat while this page was open, until the seat is filled. */
export function useDeparted(match: Match | null): string | undefined {
  const [lastFull, setLastFull] = useState<Match | null>(null);
  if (!match) return undefined;
  const free = match.seats.indexOf(null);
  if (free < 0 && lastFull?.seats !== match.seats) setLastFull(match);
  return lastFull?.id === match.id ? lastFull.seats[free]?.name : undefined;
}
