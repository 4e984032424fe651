import type { Seat } from '../../shared/engine/seat.ts';
import type { Match } from '../../shared/protocol/match.ts';

/** For use inside a sentence: the isolates keep a right-to-left name from turning it around. */
export const nameIn = (match: Match, seat: Seat): string =>
  `\u2068${match.seats[seat]?.name ?? ''}\u2069`;
