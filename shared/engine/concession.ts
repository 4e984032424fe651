import type { Outcome } from './game.ts';
import { otherSeat, type Seat } from './seat.ts';

/** A loss that the rules did not decide: no loadout by the deadline, or leaving the battle. */
export interface Concession {
  seat: Seat;
  reason: 'forfeit' | 'resign';
}

/** In a judge's replay: a bot crashed or sent no valid deck. A null seat means both: a draw. */
export interface BotFault {
  seat: Seat | null;
  reason: 'fault';
}

export const outcomeOfConcession = ({ seat, reason }: Concession | BotFault): Outcome => ({
  winner: seat === null ? null : otherSeat(seat),
  reason,
});
