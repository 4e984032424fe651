import { expect, test } from 'vitest';
import { CLASSES, CLASSIC, DUEL, TEMPERAMENTS } from './rules.ts';
import { measureBalance, measureBots } from './testing/balance.ts';

const LIMITS = [
  ...[...CLASSES, ...TEMPERAMENTS].map((name) => [name, 40, 60]),
  ['seatA', 49, 51],
  ['rounds', 10, 30],
];

test('duels of random loadouts stay within every balance limit', () => {
  const measured = measureBalance(40_000);
  for (const [name, min, max] of LIMITS) {
    expect(measured[name], name).toBeGreaterThanOrEqual(min);
    expect(measured[name], name).toBeLessThanOrEqual(max);
  }
});

test.each([DUEL, CLASSIC])('under $edition rules each bot beats the one below it', (rules) => {
  const { normalOverEasy, hardOverNormal, hardBuilds } = measureBots(rules, 30, 4000);
  expect(normalOverEasy).toBeGreaterThan(54);
  expect(hardOverNormal).toBeGreaterThan(54);
  expect(hardBuilds).toBeGreaterThanOrEqual(rules === DUEL ? 15 : 1);
});
