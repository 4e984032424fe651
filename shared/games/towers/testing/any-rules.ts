import fc from 'fast-check';
import { BEHAVIOURS, CARD_CODES } from '../cards.ts';
import { EDITIONS, STANDARD } from '../rules.ts';

const anyCard = (card) =>
  fc
    .record({
      cost: fc.integer({ min: 1, max: 10 }),
      hp: fc.constantFrom(1, 300, 2000, 100_000),
      damage: fc.constantFrom(0, 10, 300),
      range: fc.constantFrom(0, 1.5, 5, 60),
      period: fc.constantFrom(1, 10, 600),
      speed: fc.constantFrom(0, 0.1, 0.4, 1),
      behaviour: fc.constantFrom(...BEHAVIOURS),
    })
    .map((changes) => ({ ...card, ...changes }));

/** Legal rules for a short match, with the ends of each range well represented. */
export const anyRules = fc.record({
  edition: fc.constantFrom(...EDITIONS),
  seconds: fc.constant(20),
  startMana: fc.integer({ min: 0, max: 10 }),
  bans: fc.subarray(CARD_CODES, { maxLength: 7 }),
  cards: fc.oneof(fc.constant(STANDARD.cards), fc.tuple(...STANDARD.cards.map(anyCard))),
  towers: fc.constant(STANDARD.towers),
});
