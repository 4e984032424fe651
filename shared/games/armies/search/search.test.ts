import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRng } from '../../../engine/rng.ts';
import { simulate } from '../../../engine/simulation.ts';
import { anySeed, SEED } from '../../../testing/seeds.ts';
import { checkArmy } from '../army.ts';
import { botArmy } from '../bot.ts';
import { armies } from '../game.ts';
import { BUDGET, CLASSIC } from '../rules.ts';
import { anyArmy, army, AURAS } from '../testing/armies.ts';
import { anyRules } from '../testing/rules.ts';
import { BEST_BUDGET, BEST_CLASSIC } from './best-armies.ts';
import { findCounter } from './counter.ts';
import { forecast } from './forecast.ts';
import { lineupOf } from './lineup.ts';

function playOut(loadouts, rules) {
  const simulation = simulate(armies, { loadouts, rules, seed: SEED });
  const [left, right] = simulation.view('all').hp.map((side) => side.reduce((sum, hp) => sum + hp));
  return { winner: simulation.outcome().winner, rounds: simulation.tick, margin: left - right };
}

function expectSameAsEngine(loadouts, rules) {
  const { rounds, margin } = forecast(...loadouts.map((each) => lineupOf(each, rules)));
  const winner = margin === 0 ? null : Number(margin < 0);
  expect({ winner, rounds, margin }).toEqual(playOut(loadouts, rules));
}

const armyFrom = (written) => army(...written.split(', ').map((items) => `A ${items}`));

test('a forecast equals the round-by-round engine', () => {
  fc.assert(
    fc.property(anyArmy(), anyArmy(), (a, b) => expectSameAsEngine([a, b], CLASSIC)),
    { numRuns: 1500, examples: [[AURAS, AURAS]] },
  );
});

test('a forecast equals the engine with any item table', () => {
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const rng = createRng(seed);
      expectSameAsEngine([botArmy(rules, rng, 'easy'), botArmy(rules, rng, 'easy')], rules);
    }),
  );
});

test('each of the strongest budget armies has a legal counter that really wins', () => {
  for (const [, written] of BEST_BUDGET) {
    const counter = findCounter(armyFrom(written), BUDGET);
    expect(checkArmy(counter, BUDGET).ok).toBe(true);
    expect(playOut([counter, armyFrom(written)], BUDGET).winner).toBe(0);
  }
});

test('a random classic army has a counter', () => {
  fc.assert(
    fc.property(anyArmy(), (enemy) => {
      expect(playOut([findCounter(enemy, CLASSIC), enemy], CLASSIC).winner).toBe(0);
    }),
    { numRuns: 20 },
  );
});

test('the best classic army has no counter', () => {
  expect(findCounter(armyFrom(BEST_CLASSIC), CLASSIC)).toBeNull();
});
