import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../engine/game.ts';
import { createRng } from '../../../engine/rng.ts';
import { valueOf } from '../../../testing/results.ts';
import { anySeed, SEED } from '../../../testing/seeds.ts';
import { parsePlan } from '../parse-plan.ts';
import { parseRules } from '../parse-rules.ts';
import { DUEL } from '../rules.ts';
import { anyRules, play } from '../testing/plans.ts';
import { botPlan } from './plan.ts';

const rng = createRng(SEED);
/** Hard plans are slow to make, so each is reused for many duels. */
const plans = Object.fromEntries(
  Object.entries({ easy: 240, normal: 240, hard: 16 }).map(([level, count]) => [
    level,
    Array.from({ length: count }, () => botPlan(DUEL, rng, level)),
  ]),
);

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['hard', 'easy'],
])('%s beats %s in two duels of three', (stronger, weaker) => {
  const winners = plans[weaker].map(
    (rival, index) =>
      play([plans[stronger][index % plans[stronger].length], rival]).outcome().winner,
  );
  expect(winners.filter((seat) => seat === 0).length / winners.length).toBeGreaterThan(2 / 3);
});

test.each(BOT_LEVELS)('the %s bot does not repeat a crew', (level) => {
  const crews = plans[level].map(({ crew }) => String(crew.map(({ route }) => route)));
  expect(new Set(crews).size).toBe(crews.length);
});

test('its plans are legal under any rules', () => {
  fc.assert(
    fc.property(anyRules, anySeed, fc.constantFrom(...BOT_LEVELS), (rules, seed, level) => {
      const plan = botPlan(valueOf(parseRules(rules)), createRng(seed), level);
      expect(valueOf(parsePlan(plan, rules))).toEqual(plan);
    }),
    { numRuns: 30 },
  );
});
