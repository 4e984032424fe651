import type { BotLevel } from '../../../engine/game.ts';
import { heals, type Card } from '../cards.ts';
import { DANCES, type Rules } from '../rules.ts';

/**
 * The range that doubles a card's rating under fair rules. Two bots that care little for range send
 * only tanks, and block each other on a bridge for the whole match.
 */
const FAIR_DOUBLING_RANGES: Record<BotLevel, number> = { easy: 2, normal: 2, hard: 3 };

/** Whether it hurts units, and so can stop an attack. */
export const fights = ({ behaviour, damage }: Card): boolean =>
  damage > 0 && (behaviour === 'fighter' || behaviour === 'splash');

/** What a dancer pays back if nothing kills it. */
function dancerIncome({ hp }: Card, { edition }: Rules): number {
  const dance = DANCES[edition];
  return dance.manaOnRemoval + dance.mana * Math.ceil(hp / dance.hp);
}

export const paysForItself = (card: Card, rules: Rules): boolean =>
  card.behaviour === 'dancer' && dancerIncome(card, rules) > card.cost;

/** A rough fighting strength for each mana, from the card's numbers so that any table works. */
export function ratingOf(card: Card, rules: Rules, level: BotLevel): number {
  if (card.behaviour === 'dancer') return paysForItself(card, rules) ? Infinity : 0;
  const perTick = rules.edition === 'classic' ? card.damage : card.damage / card.period;
  const reach = 1 + card.range / (rules.edition === 'fair' ? FAIR_DOUBLING_RANGES[level] : 6);
  const use = heals(card) ? 0.5 : card.behaviour === 'siege' ? 0.2 : 1;
  // The added 1 accounts for the cell that the unit takes up in a queue.
  return (Math.sqrt(card.hp * perTick * use) * reach) / (card.cost + 1);
}

export const bestFirst = (cards: readonly Card[], rules: Rules, level: BotLevel): Card[] =>
  cards.toSorted((a, b) => {
    const [first, second] = [ratingOf(a, rules, level), ratingOf(b, rules, level)];
    return Number(second > first) - Number(second < first);
  });
