import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { parseDeck } from './deck.ts';
import { STANDARD } from './rules.ts';

const cards = ['9', '5', '6', '3', '7', '4', 'C', 'H'];

test.each([['9 5 6 3 7 4 C H\n'], [' 9\t5  6 3\r\n7 4 C H '], [{ cards }]])(
  '%j is a deck',
  (raw) => {
    expect(valueOf(parseDeck(raw, STANDARD))).toEqual({ cards });
  },
);

test.each([
  ['9 5 6 3 7 4 C', 'ERR_DECK_SIZE', 'has 7'],
  ['9 5 6 3 7 4 C H 1', 'ERR_DECK_SIZE', 'has 9'],
  ['9 5 6 3 7 4 C A', 'ERR_UNKNOWN_CARD', 'no card'],
  ['constructor', 'ERR_UNKNOWN_CARD', 'no card'],
  [{ cards: [9] }, 'ERR_UNKNOWN_CARD', 'a card code must be a string'],
  ['9 5 6 3 7 4 C 9', 'ERR_DUPLICATE_CARD', 'card 9 (Dancer) is in the deck twice'],
  ['9 5 6 3 7 4 C 8', 'ERR_BANNED_CARD', 'card 8 (Sgram) is banned'],
  [{ cards, name: 'mine' }, 'ERR_BAD_REQUEST', 'name'],
  [cards, 'ERR_BAD_REQUEST', 'a deck is'],
  [null, 'ERR_BAD_REQUEST', 'a deck is'],
])('%j is refused with %s', (raw, code, words) => {
  expect(parseDeck(raw, { ...STANDARD, bans: ['8'] })).toEqual(refused(code, words));
});
