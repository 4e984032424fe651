import type { Rng } from '../../../engine/rng.ts';
import type { Card } from '../cards.ts';
import { valueOf, type Lane, type Troop } from './lanes.ts';
import type { Plan, Situation } from './plan.ts';
import type { Style } from './style.ts';
import { fights } from './card-rating.ts';

/** Until a wave is about to leave, mana below this is kept for a defence. */
const SPARE_MANA = 9;
const LEAVING_DEPTH = 18;
const BRIDGE_DEPTH = 24;
/** A wave is timed to come together here. Past `GONE_DEPTH` it is too late to join it. */
const MEETING_DEPTH = 28;
const GONE_DEPTH = 30;

const laneScore = ({ friends, enemies, targetHealth, isSheltered }: Lane, style: Style): number =>
  Math.min(valueOf(friends), style.fullLane) -
  style.evasion * valueOf(enemies) -
  targetHealth / 5 +
  (isSheltered ? 20 : 0);

const greatest = <Item>(items: Item[], measure: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => measure(b) - measure(a))[0];

/** Cells a tick, with the tick that entering a cell costs. */
const paceOf = ({ speed }: Card): number => speed / (1 + speed);

const ticksToMeeting = ({ depth, card }: Troop): number => (MEETING_DEPTH - depth) / paceOf(card);

/** Units cannot pass one that stands to fight, so a longer range must arrive farther back. */
const depthToJoin = (slowest: Troop, card: Card): number =>
  Math.round(
    MEETING_DEPTH - ticksToMeeting(slowest) * paceOf(card) - (card.range - slowest.card.range),
  );

/** Starts a wave or adds to one. Defenders that survive are a wave too: the counter-attack. */
export function planAttack({ mana, hand, lanes }: Situation, style: Style, rng: Rng): Plan | null {
  const lane = greatest(lanes, (each) => laneScore(each, style));
  if (!lane) return null;
  const wave = lane.friends.filter(
    ({ depth, card }) => depth <= GONE_DEPTH && card.speed > 0 && fights(card),
  );
  const slowest = greatest(wave, ticksToMeeting);
  if (mana < SPARE_MANA && (slowest?.depth ?? 0) < LEAVING_DEPTH) return null;

  const choices = hand.slice(0, style.choices);
  const card = slowest ? choices[0] : greatest(choices, ({ hp }) => hp);
  if (!card) return null;
  const wanted = slowest ? depthToJoin(slowest, card) : style.rearDepth;
  const depth = Math.max(style.rearDepth, Math.min(BRIDGE_DEPTH, wanted));
  return { card, spot: { row: lane.row + rng.int(-1, 1), depth } };
}
