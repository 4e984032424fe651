import type { BotTurn } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Deck } from './deck.ts';
import type { Deployment } from './deploy.ts';
import { ZONES } from './map.ts';
import { allowedCards, cardOf, DECK_SIZE, type Rules } from './rules.ts';
import type { View } from './view.ts';

export function botDeck(rules: Rules, rng: Rng): Deck {
  const codes = allowedCards(rules).map(({ code }) => code);
  return { cards: rng.shuffle(codes).slice(0, DECK_SIZE) };
}

/** Random play. */
export function botDeployment(
  view: View,
  rng: Rng,
  { seat, rules }: BotTurn<Rules>,
): Deployment | null {
  const side = view.sides[seat];
  if (!side || rng.int(0, 9) > 0) return null;
  const card = rng.pick(side.hand);
  if (cardOf(rules, card).cost > side.mana) return null;
  return { card, row: rng.int(...ZONES[seat].rows), column: rng.int(...ZONES[seat].columns) };
}
