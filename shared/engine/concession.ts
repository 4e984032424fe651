import type { Outcome } from './game.ts';
import { otherSeat, type Seat } from './seat.ts';

/** A loss that the rules did not decide: no loadout by the deadline, or leaving the battle. */
export interface Concession {
  seat: Seat;
  reason: 'forfeit' | 'resign';
}

/** In a replay from the judge: a program broke down. Both did if the seat is null, which is a draw. */
export interface BotFault {
  seat: Seat | null;
  reason: 'fault';
}

export const outcomeOfConcession = ({ seat, reason }: Concession | BotFault): Outcome => ({
  winner: seat === null ? null : otherSeat(seat),
  reason,
});
