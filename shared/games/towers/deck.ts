import { fail, succeed, type Result } from '../../engine/result.ts';
import { forPrograms, message, type Message } from '../../text/message.ts';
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
    return fail('ERR_BAD_REQUEST', forPrograms('a deck is { cards: [...] } or its codes as text'));
  }
  const [unknown] = Object.keys(rest);
  return unknown === undefined
    ? succeed(cards)
    : fail('ERR_BAD_REQUEST', forPrograms(`a deck has no field ${quote(unknown)}`));
}

function unknownCard(word: unknown): Message {
  const codes = CARD_CODES.join(' ');
  if (typeof word !== 'string') {
    return forPrograms(`a card code must be a string; the codes are ${codes}`);
  }
  return message('towers.unknownCard', 'there is no card {code}; the codes are {codes}', {
    code: quote(word),
    codes,
  });
}

/** Takes `{ cards }`, or the codes as a bot prints them. */
export function parseDeck(raw: unknown, { bans }: Rules): Result<Deck> {
  const words = wordsOf(raw);
  if (!words.ok) return words;
  const cards: CardCode[] = [];
  for (const code of words.value) {
    if (!isCardCode(code)) return fail('ERR_UNKNOWN_CARD', unknownCard(code));
    const name = CARD_NAMES[code];
    if (cards.includes(code)) {
      return fail(
        'ERR_DUPLICATE_CARD',
        message('towers.duplicateCard', 'card {code} ({name}) is in the deck twice', {
          code,
          name,
        }),
      );
    }
    if (bans.includes(code)) {
      return fail(
        'ERR_BANNED_CARD',
        message('towers.bannedCard', 'card {code} ({name}) is banned', { code, name }),
      );
    }
    cards.push(code);
  }
  if (cards.length === DECK_SIZE) return succeed({ cards });
  return fail(
    'ERR_DECK_SIZE',
    message('towers.deckSize', 'a deck needs {size} cards, and this one has {count}', {
      size: DECK_SIZE,
      count: cards.length,
    }),
  );
}
