import type { BotTurn } from '../../../engine/game.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Card } from '../cards.ts';
import type { Deployment } from '../deploy.ts';
import { cardOf, MAX_UNITS, type Rules } from '../rules.ts';
import { fieldIn, type View } from '../view.ts';
import { planAttack } from './attack.ts';
import { planDefence } from './defend.ts';
import { lanesIn, type Spot } from './lanes.ts';
import { freeCellNear } from './place.ts';
import type { Plan, Situation } from './plan.ts';
import { STYLES, type Style } from './style.ts';
import { bestFirst, paysForItself } from './card-rating.ts';

const THINKING_TICKS = 5;
/** At this pace the easy bot lets much of its mana go to waste. */
const EASY_TICKS = 12 * THINKING_TICKS;
const EASY_TURNS_PER_MANA = 3;
const SAFE_CORNER: Spot = { row: 1, depth: 1 };

/** Twice a second is as quick as a person, and leaves most ticks free of work. */
export const isTimeToThink = ({ countdown }: Pick<View, 'countdown'>): boolean =>
  countdown % THINKING_TICKS === 0;

/** Sends units one at a time, whatever the enemy does. */
const planRandomly = ({ mana, hand, lanes }: Situation, rng: Rng): Plan => ({
  card: rng.pick(hand.filter(({ cost }) => cost <= mana)),
  spot: { row: rng.pick(lanes).row, depth: rng.int(11, 22) },
});

/** Under fair rules the easy bot waits longer for a costly card, or those would be its best. */
const hesitates = (card: Card, rules: Rules, rng: Rng): boolean =>
  !paysForItself(card, rules) && rng.int(1, EASY_TURNS_PER_MANA * card.cost) > 1;

function planTactically(situation: Situation, rules: Rules, style: Style, rng: Rng): Plan | null {
  const dancer = situation.hand.find((card) => paysForItself(card, rules));
  if (dancer) return { card: dancer, spot: SAFE_CORNER };
  return planDefence(situation, style) ?? planAttack(situation, style, rng);
}

export function botDeployment(
  view: View,
  rng: Rng,
  { seat, rules, level }: BotTurn<Rules>,
): Deployment | null {
  const side = view.sides[seat];
  if (!side || !isTimeToThink(view)) return null;
  const isFair = rules.edition === 'fair';
  if (level === 'easy' && !isFair && view.countdown % EASY_TICKS !== 0) return null;
  const { mana } = side;
  const hand = side.hand.map((code) => cardOf(rules, code));
  if (hand.every(({ cost }) => cost > mana)) return null;
  const field = fieldIn(view);
  if (field.units.filter((unit) => unit.seat === seat).length >= MAX_UNITS) return null;

  const lanes = lanesIn(field, seat, rules);
  // Fair lanes are alike, so without this both bots would always start in the top one.
  if (isFair && rng.int(0, 1) === 1) lanes.reverse();
  const situation = { mana, hand: bestFirst(hand, rules, level), lanes };
  const plan =
    level === 'easy'
      ? planRandomly(situation, rng)
      : planTactically(situation, rules, STYLES[rules.edition][level], rng);
  if (!plan || plan.card.cost > mana) return null;
  if (level === 'easy' && isFair && hesitates(plan.card, rules, rng)) return null;
  const cell = freeCellNear(plan.spot, seat, field);
  return cell && { card: plan.card.code, ...cell };
}
