import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { parseRules } from './parse-rules.ts';
import { STANDARD } from './rules.ts';
import { withCard } from './testing/battles.ts';

const knight = (changes) => ({ cards: withCard(STANDARD, '1', changes).cards });

test.each([
  ['the least', { seconds: 10, startMana: 0, ...knight({ cost: 1, speed: 0, damage: 0 }) }],
  [
    'the most',
    { seconds: 300, startMana: 10, bans: [...'1234567'], ...knight({ cost: 10, speed: 1 }) },
  ],
])('custom rules may ask for %s', (_, changes) => {
  const rules = { ...STANDARD, ...changes };
  expect(valueOf(parseRules(rules))).toEqual(rules);
});

test.each([
  ['edition', { edition: 'modern' }],
  ['seconds', { seconds: 9 }],
  ['seconds', { seconds: 301 }],
  ['startMana', { startMana: 11 }],
  ['must leave 8 cards', { bans: [...'12345678'] }],
  ['bans', { bans: ['A'] }],
  ['each of the 15 cards once', { cards: STANDARD.cards.slice(1) }],
  ['each of the 15 cards once', { cards: STANDARD.cards.with(0, STANDARD.cards[1]) }],
  ['does not belong', knight({ type: 'sgram' })],
  ['cost', knight({ cost: 0 })],
  ['cost', knight({ cost: 11 })],
  ['damage', knight({ damage: 1.5 })],
  ['speed', knight({ speed: 1.1 })],
  ['period', knight({ period: 0 })],
  ['towers', { towers: { side: STANDARD.towers.side } }],
  ['overtime', { overtime: true }],
])('bad rules are refused with "%s" (case %$)', (words, changes) => {
  expect(parseRules({ ...STANDARD, ...changes })).toEqual(refused('ERR_BAD_REQUEST', words));
});
