import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../engine/game.ts';
import { createRng } from '../../engine/rng.ts';
import { valueOf } from '../../testing/results.ts';
import { anySeed, SEED } from '../../testing/seeds.ts';
import { checkArmy } from './army.ts';
import { botArmy } from './bot.ts';
import { BUDGET, CLASSIC } from './rules.ts';
import { BEST_BUDGET } from './search/best-armies.ts';
import { parseLineup } from './search/hill-climb.ts';
import { forecast } from './search/forecast.ts';
import { lineupOf } from './search/lineup.ts';
import { anyRules } from './testing/rules.ts';

test('every bot builds a legal army under any rules', () => {
  fc.assert(
    fc.property(anyRules, anySeed, fc.constantFrom(...BOT_LEVELS), (rules, seed, level) => {
      const army = botArmy(rules, createRng(seed), level);
      expect(valueOf(checkArmy(army, rules))).toEqual(army);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['classic', CLASSIC],
  ['budget', BUDGET],
  ['tight', { ...BUDGET, budget: 12 }],
  ['custom', { ...BUDGET, budget: 35, bans: ['wand'], maxCopies: 2 }],
])('under %s rules each bot beats the one below it in at least 75 of 100 games', (_, rules) => {
  const rng = createRng(SEED);
  const play = (levels) =>
    forecast(...levels.map((level) => lineupOf(botArmy(rules, rng, level), rules)));
  for (const levels of [
    ['normal', 'easy'],
    ['hard', 'normal'],
  ]) {
    const wins = Array.from({ length: 100 }, () => play(levels)).filter(({ margin }) => margin > 0);
    expect(wins.length).toBeGreaterThanOrEqual(75);
  }
});

test('under budget rules the hard bot mixes its armies, all of which the budget allows', () => {
  expect(BEST_BUDGET.filter(([, written]) => !parseLineup(written, BUDGET))).toEqual([]);
  const rng = createRng(SEED);
  const drawn = Array.from({ length: 200 }, () =>
    botArmy(BUDGET, rng, 'hard')
      .units.map(({ items }) => items.join(' '))
      .join(', '),
  );
  expect(BEST_BUDGET.map(([, written]) => written)).toEqual(expect.arrayContaining(drawn));
  expect(new Set(drawn).size).toBeGreaterThan(20);
});
