import { otherSeat, SEATS } from '../../../engine/seat.ts';
import { outcomeOf } from '../battle.ts';
import type { View } from './view.ts';

/** Time to read what both sides have changed. */
const REVEAL_MS = 3000;
/** The deciding round in slow motion, and then a look at the result. A page reports a stall after 4 s. */
const RESULT_MS = 3500;
/** Only a replay uses it, since a live turn lasts until the decisions are in. */
const TURN_MS = 3000;
const OPENING_ROUNDS = 2;
const OPENING_ROUND_MS = 700;
/** Longer, so that the ranks have nearly closed when the quick rounds go on. */
const DEATH_MS = 900;
/** Quick rounds start at this length, and take a quarter of it by `QUARTER_ROUND`. */
const QUICK_ROUND_MS = 220;
const QUARTER_ROUND = 45;
const SHORTEST_ROUND_MS = 12;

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
  if (hasDeath(view)) return DEATH_MS;
  if (view.round <= OPENING_ROUNDS) return OPENING_ROUND_MS;
  const speedUp = 1 + view.round / QUARTER_ROUND;
  return Math.max(SHORTEST_ROUND_MS, Math.round(QUICK_ROUND_MS / (speedUp * speedUp)));
}
