import { expect, test } from 'vitest';
import { createRng, FIXED_SEED } from '../../../engine/rng.ts';
import { armyOf, gearOptions } from '../search/lineup.ts';
import { preferWeapons, randomLineup } from '../search/random-lineup.ts';
import { army, AURAS, NIKO, OLDO } from '../testing/armies.ts';
import { durationOf } from './pace.ts';
import { STANDARD } from './rules.ts';
import { startCampaign, step } from './state.ts';
import { viewOf } from './view.ts';

/** The views of a battle, from its reveal to its deciding round. */
function viewsOf(armies) {
  let state = startCampaign(armies, STANDARD);
  const views = [viewOf(state)];
  while (state.results.length === 0) {
    state = step(state, [], null);
    views.push(viewOf(state));
  }
  return views;
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const msUntilDecided = (views) => sum(views.slice(0, -1).map(durationOf));
const standingIn = ({ hp }) => hp.flat().filter(Boolean).length;

test('a battle between sensible armies takes about 12 s at the median', () => {
  const rng = createRng(FIXED_SEED);
  const durations = [10, 17, 24, 31, 38, 45].flatMap((budget) => {
    const rules = { items: STANDARD.items, budget };
    const options = gearOptions(rules);
    const sensible = () => armyOf(randomLineup(options, preferWeapons, rules, rng));
    return Array.from({ length: 30 }, () => msUntilDecided(viewsOf([sensible(), sensible()])));
  });
  const median = durations.toSorted((a, b) => a - b)[durations.length / 2];
  expect(median).toBeGreaterThan(11_000);
  expect(median).toBeLessThan(13_000);
});

test('no battle takes 25 s, even with 500 rounds and each death in a round of its own', () => {
  const longest = viewsOf([AURAS, AURAS]);
  expect(longest.at(-1).round).toBe(500);
  const death = longest[100];
  expect(standingIn(death)).toBe(8);
  // Eight deaths can precede the deciding one. They add most in place of the shortest rounds.
  const ordinary = longest.slice(1, -1).map(({ round }) => durationOf({ ...longest[1], round }));
  const deaths = ordinary.map((_, index) => durationOf({ ...death, round: index + 1 }));
  const extras = deaths.map((ms, index) => ms - ordinary[index]).toSorted((a, b) => b - a);
  const worst = durationOf(longest[0]) + sum(ordinary) + sum(extras.slice(0, 8));
  expect(msUntilDecided(longest)).toBeLessThan(worst);
  // The deciding round's slow motion takes at most half of that view's time.
  expect(worst + durationOf(longest.at(-1)) / 2).toBeLessThan(25_000);
});

test.each([
  [NIKO, OLDO],
  [army('A sword', 'B spear', 'C crossbow'), army('D axe', 'E rock', 'F dagger')],
])('the first rounds and each death are shown in full, and the others quickly', (...armies) => {
  const views = viewsOf(armies);
  for (const [round, view] of views.entries()) {
    const isFull = round <= 2 || standingIn(view) < standingIn(views[round - 1]);
    if (isFull) expect(durationOf(view)).toBeGreaterThanOrEqual(700);
    else expect(durationOf(view)).toBeLessThanOrEqual(200);
  }
});
