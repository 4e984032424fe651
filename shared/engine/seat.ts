export type Seat = 0 | 1;

export type BySeat<Value> = [Value, Value];

export const SEATS: BySeat<Seat> = [0, 1];

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const bySeat = <Value>(valueFor: (seat: Seat) => Value): BySeat<Value> => [
  valueFor(0),
  valueFor(1),
];

/** Returns a function that swaps the seats if `isSwapped`. Null, a draw, stays null. */
export const swapIf =
  (isSwapped = false) =>
  <Winner extends Seat | null>(seat: Winner): Winner | Seat =>
    isSwapped && seat !== null ? otherSeat(seat) : seat;
