import { expect, test } from 'vitest';
import { resolveRules } from '../../engine/catalogue.ts';
import { refused, valueOf } from '../../testing/results.ts';
import { towers } from './game.ts';
import { parseRules } from './parse-rules.ts';
import { FAIR, STANDARD } from './rules.ts';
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
  ['bans, entry 2', { bans: ['1', 'A'] }],
  ['each of the 15 cards once', { cards: STANDARD.cards.slice(1) }],
  ['each of the 15 cards once', { cards: STANDARD.cards.with(0, STANDARD.cards[1]) }],
  ['does not belong', knight({ type: 'sgram' })],
  ['cards, entry 1, cost', knight({ cost: 0 })],
  ['cost', knight({ cost: 11 })],
  ['damage', knight({ damage: 1.5 })],
  ['speed', knight({ speed: 1.1 })],
  ['period', knight({ period: 0 })],
  ['towers', { towers: { side: STANDARD.towers.side } }],
  ['overtime', { overtime: true }],
  ['only the fair edition has overtime', { overtimeSeconds: 10 }],
  ['overtimeSeconds: must be a whole number from 0 to 45', { ...FAIR, overtimeSeconds: 46 }],
])('bad rules are refused with "%s" (case %$)', (words, changes) => {
  expect(parseRules({ ...STANDARD, ...changes })).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('standard rules stay the default, and custom rules may start from fair ones', () => {
  expect(valueOf(resolveRules(towers)).name).toBe('standard');
  const changes = { seconds: 60, overtimeSeconds: 10 };
  expect(valueOf(resolveRules(towers, { preset: 'fair', ...changes })).values).toEqual({
    ...FAIR,
    ...changes,
  });
});

test('complete standard rules inherit nothing when the default preset is fair', () => {
  expect(valueOf(resolveRules(towers, STANDARD, towers.competitivePreset)).values).toStrictEqual(
    STANDARD,
  );
});
