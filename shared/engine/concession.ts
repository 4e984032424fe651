import type { Outcome } from './game.ts';
import { otherSeat, type Seat } from './seat.ts';

/** A loss that the rules did not decide: no loadout by the deadline, or leaving the battle. */
export interface Concession {
  seat: Seat;
  reason: 'forfeit' | 'resign';
}

export const outcomeOfConcession = ({ seat, reason }: Concession): Outcome => ({
  winner: otherSeat(seat),
  reason,
});
