import { otherSeat, SEATS } from '../../../engine/seat.ts';
import { outcomeOf } from '../battle.ts';
import type { View } from './view.ts';

/** Time to read what both sides have changed. */
const REVEAL_MS = 3000;
/** The deciding round in slow motion, and then a look at the result. */
const RESULT_MS = 3800;
/** Only a replay uses it, since a live turn lasts until the decisions are in. */
const TURN_MS = 3000;
const FULL_ROUND_MS = 700;
const OPENING_ROUNDS = 2;

const hasDeath = ({ hp, hits }: View): boolean =>
  SEATS.some((side) => {
    const targets = hits[otherSeat(side)].flat().reduce((all, bits) => all | bits, 0);
    return hp[side].some((points, index) => points === 0 && targets & (1 << index));
  });

/**
 * How long a view is shown. The first rounds and those in which a unit falls are shown in full. The
 * others only repeat them, and run ever faster, so that even 500 rounds take less than 25 s.
 */
export function durationOf(view: View): number {
  if (view.market) return TURN_MS;
  if (view.round === 0) return REVEAL_MS;
  if (outcomeOf(view)) return RESULT_MS;
  if (view.round <= OPENING_ROUNDS || hasDeath(view)) return FULL_ROUND_MS;
  return Math.floor(4000 / (view.round + 15));
}
