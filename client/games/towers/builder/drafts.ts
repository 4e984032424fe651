import { t } from '@lingui/core/macro';
import { createRng } from '../../../../shared/engine/rng.ts';
import { isCardCode, type CardCode } from '../../../../shared/games/towers/cards.ts';
import { parseDeck, type Deck } from '../../../../shared/games/towers/deck.ts';
import {
  allowedCards,
  cardOf,
  DECK_SIZE,
  type Rules,
} from '../../../../shared/games/towers/rules.ts';
import { randomSeed } from '../../../ui/random-seed.ts';

/* eslint-disable lingui/no-unlocalized-strings -- The codes of cards are not words. */
const READY_MADE = [
  { title: t({ message: 'Balanced', context: 'deck' }), codes: '1 6 3 4 2 G 8 C' },
  { title: t({ message: 'Rush', context: 'deck' }), codes: '3 1 H 6 5 9 2 8' },
  { title: t({ message: 'Siege', context: 'deck' }), codes: '4 8 6 2 E D 3 5' },
  { title: t({ message: 'Titans', context: 'deck' }), codes: '9 7 2 6 F D C 5' },
];
/* eslint-enable lingui/no-unlocalized-strings */

/** Only the decks that are legal under these rules. */
export const readyMadeDecks = (rules: Rules): { title: string; deck: Deck }[] =>
  READY_MADE.flatMap(({ title, codes }) => {
    const read = parseDeck(codes, rules);
    return read.ok ? [{ title, deck: read.value }] : [];
  });

const allowedCodes = (rules: Rules): CardCode[] => allowedCards(rules).map(({ code }) => code);

export const firstDeck = (rules: Rules): Deck =>
  readyMadeDecks(rules)[0]?.deck ?? { cards: allowedCodes(rules).slice(0, DECK_SIZE) };

/** Cheapest first, so that the opening hand can be played. */
export function randomDeck(rules: Rules): Deck {
  const rng = createRng(randomSeed());
  const cards = rng.shuffle(allowedCodes(rules)).slice(0, DECK_SIZE);
  return { cards: cards.sort((a, b) => cardOf(rules, a).cost - cardOf(rules, b).cost) };
}

export function readDraft(saved: unknown): Deck | null {
  const cards = (saved as { cards?: unknown } | null | undefined)?.cards;
  if (!Array.isArray(cards) || !cards.every(isCardCode)) return null;
  return { cards: [...new Set(cards)].slice(0, DECK_SIZE) };
}

/** Swaps two cards. If only one is in the deck, the other replaces it. */
export const exchange = (cards: CardCode[], one: CardCode, other: CardCode): CardCode[] =>
  cards.map((code) => (code === one ? other : code === other ? one : code));
