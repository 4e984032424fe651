import { expect, test } from 'vitest';
import { STANDARD } from '../../shared/games/towers/rules.ts';
import { DeckReader } from './deck-reader.ts';

function read(chunks) {
  const reader = new DeckReader(STANDARD);
  return chunks.map((chunk) => reader.push(chunk)).at(-1);
}

test.each([
  [['9 5 6 3 7 4 C 8\n'], '\n'],
  [['9 5 6 3 7 4 C 8 '], ' '],
  [['9 5 6 3 7 4 C 8\0'], '\0'],
  [[...'9 5 6 3 7 4 C 8'], ''],
  [['\n 9\t5\r\n6  3', ' ', '7 4 C 8\n1 9 5 5\n'], '\n1 9 5 5\n'],
])('accepts %j', (chunks, rest) => {
  expect(read(chunks)).toEqual({ deck: { ok: true, value: { cards: [...'956374C8'] } }, rest });
});

test('waits for the eighth code, but not once the deck is wrong', () => {
  expect(read(['1 2 3 4 5 6 7\n'])).toBe(null);
  expect(read(['1 2 1']).deck.error.code).toBe('ERR_DUPLICATE_CARD');
  expect(read(['1', '2']).deck.error.code).toBe('ERR_UNKNOWN_CARD');
});
