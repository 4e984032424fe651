import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRng, FIXED_SEED } from '../../../engine/rng.ts';
import { checkArmy } from '../army.ts';
import { botArmy } from '../bot.ts';
import { BUDGET, CLASSIC } from '../rules.ts';
import { allowedBestLineups } from '../search/hill-climb.ts';
import { armyOf } from '../search/lineup.ts';
import { anyArmy, army } from '../testing/armies.ts';
import { anyRules } from '../testing/rules.ts';
import { challengeAgainst } from './challenge.ts';
import { checkMarket, judge, MAX_MARKET_ITEMS, rulesOf } from './puzzle.ts';

function expectSolved(challenge) {
  const { solution, par } = challenge;
  expect(checkArmy(solution, rulesOf(challenge)).ok).toBe(true);
  expect(checkMarket(solution, challenge).ok).toBe(true);
  expect(judge(solution, challenge)).toEqual({ won: true, cost: par, stars: 3 });
}

test('any army gets a full market of standard items that beats it', () => {
  fc.assert(
    fc.property(anyArmy(), (enemy) => {
      const challenge = challengeAgainst(enemy, CLASSIC);
      expectSolved(challenge);
      expect(challenge.market).toHaveLength(MAX_MARKET_ITEMS);
      expect(challenge.items).toBeUndefined();
    }),
    { numRuns: 8 },
  );
});

test('the spare places of a market go to the wanted items, unless they are banned', () => {
  const wanted = ['aura', 'cannon', 'aura', 'wand'];
  const challenge = challengeAgainst(army('A dagger'), { ...CLASSIC, bans: ['wand'] }, wanted);
  expectSolved(challenge);
  expect(challenge.market.filter((name) => wanted.includes(name))).toEqual([
    'aura',
    'aura',
    'cannon',
  ]);
});

test('the strongest budget armies are beaten within their own budget', () => {
  for (const lineup of allowedBestLineups(BUDGET).slice(0, 4))
    expect(challengeAgainst(armyOf(lineup), BUDGET).par).toBeLessThanOrEqual(BUDGET.budget);
});

test('under any rules, a challenge can be solved and sells nothing that is banned', () => {
  let made = 0;
  fc.assert(
    fc.property(anyRules, (rules) => {
      const challenge = challengeAgainst(botArmy(rules, createRng(FIXED_SEED), 'easy'), rules);
      if (!challenge) return;
      made++;
      expectSolved(challenge);
      expect(challenge.market.filter((name) => rules.bans.includes(name))).toEqual([]);
    }),
    { numRuns: 15 },
  );
  expect(made).toBeGreaterThan(5);
});
