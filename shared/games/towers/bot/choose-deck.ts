import type { BotLevel } from '../../../engine/game.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Deck } from '../deck.ts';
import { allowedCards, DECK_SIZE, type Rules } from '../rules.ts';
import { bestFirst } from './card-rating.ts';

/** A deck is the `best` cards of `among` random ones, filled up at random so that decks vary. */
const DRAFTS: Record<BotLevel, { best: number; among: number }> = {
  easy: { best: 0, among: 0 },
  normal: { best: 6, among: 12 },
  hard: { best: 6, among: Infinity },
};

export function botDeck(rules: Rules, rng: Rng, level: BotLevel): Deck {
  const { best, among } = DRAFTS[level];
  const shuffled = rng.shuffle(allowedCards(rules));
  const core = bestFirst(shuffled.slice(0, among), rules, level).slice(0, best);
  const cards = [...new Set([...core, ...shuffled])].slice(0, DECK_SIZE);
  return { cards: rng.shuffle(cards).map(({ code }) => code) };
}
