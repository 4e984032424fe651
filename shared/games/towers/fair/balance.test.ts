// A small part of `npm run bench:balance`. The bounds allow for three standard errors.
import { expect, test } from 'vitest';
import { SEATS } from '../../../engine/seat.ts';
import { FAIR } from '../rules.ts';
import { equalDuels, holderScore, houseBot, record } from '../testing/duels.ts';
import { shareOf, withRandomDeck } from '../testing/duels.ts';

test('between equal bots, few games are drawn, and no seat or card stands out', () => {
  const results = equalDuels(FAIR, withRandomDeck('normal'), 200);
  expect(shareOf(results, null)).toBeLessThanOrEqual(0.05);
  expect(Math.abs(shareOf(results, 0) - 0.5)).toBeLessThan(0.11);
  for (const { code } of FAIR.cards) {
    expect(Math.abs(holderScore(results, code).score - 0.5), code).toBeLessThanOrEqual(0.15);
  }
}, 120_000);

test.each([
  ['normal', 'easy', 5],
  ['hard', 'normal', 20],
])('%s beats %s from either seat', (better, worse, games) => {
  for (const seat of SEATS) {
    expect(record(FAIR, houseBot(better), houseBot(worse), seat, games).won).toBeGreaterThan(0.5);
  }
});
