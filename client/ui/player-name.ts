import type { Seat } from '../../shared/engine/seat.ts';
import type { Match } from '../../shared/protocol/match.ts';

/** For use inside a sentence: Unicode bidi isolates keep a right-to-left name from reordering it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const nameIn = (match: Match, seat: Seat): string => isolated(match.seats[seat]?.name ?? '');
