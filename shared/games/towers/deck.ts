import { fail, succeed, type Result } from '../../engine/result.ts';
import { quote } from '../../text/quote.ts';
import { CARD_CODES, CARD_NAMES, isCardCode, type CardCode } from './cards.ts';
import { DECK_SIZE, type Rules } from './rules.ts';

/** The first four cards are the opening hand. */
export interface Deck {
  cards: CardCode[];
}

function wordsOf(raw: unknown): Result<unknown[]> {
  if (typeof raw === 'string') return succeed(raw.split(/\s+/).filter(Boolean));
  const { cards, ...rest } = (typeof raw === 'object' ? (raw ?? {}) : {}) as { cards?: unknown };
  if (!Array.isArray(cards)) {
    return fail('ERR_BAD_REQUEST', 'a deck is { cards: [...] } or its codes as text');
  }
  const [unknown] = Object.keys(rest);
  return unknown === undefined
    ? succeed(cards)
    : fail('ERR_BAD_REQUEST', `a deck has no field ${quote(unknown)}`);
}

/** Takes `{ cards }`, or the codes as a bot prints them. */
export function parseDeck(raw: unknown, { bans }: Rules): Result<Deck> {
  const words = wordsOf(raw);
  if (!words.ok) return words;
  const cards: CardCode[] = [];
  for (const word of words.value) {
    if (!isCardCode(word)) {
      const cause =
        typeof word === 'string'
          ? `there is no card ${quote(word)}`
          : 'a card code must be a string';
      return fail('ERR_UNKNOWN_CARD', `${cause}; the codes are ${CARD_CODES.join(' ')}`);
    }
    const name = `card ${word} (${CARD_NAMES[word]})`;
    if (cards.includes(word)) return fail('ERR_DUPLICATE_CARD', `${name} is in the deck twice`);
    if (bans.includes(word)) return fail('ERR_BANNED_CARD', `${name} is banned`);
    cards.push(word);
  }
  return cards.length === DECK_SIZE
    ? succeed({ cards })
    : fail('ERR_DECK_SIZE', `a deck needs ${DECK_SIZE} cards, and this one has ${cards.length}`);
}
