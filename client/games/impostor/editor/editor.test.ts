import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlan } from '../../../../shared/games/impostor/parse-plan.ts';
import { DUEL } from '../../../../shared/games/impostor/rules.ts';
import { anyRules, points } from '../../../../shared/games/impostor/testing/plans.ts';
import { nameSpots, spread } from '../field/layout.ts';
import { firstPlan, readDraft, readyMade, withCharacter } from './drafts.ts';
import { describeRoute, extended, nextSteps, snap, closingStops } from './route-editing.ts';
import { forecastOf } from './forecast.ts';

test('ready-made plans are legal under any rules', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      for (const { tactics } of readyMade(rules)) expect(parsePlan(tactics, rules).ok).toBe(true);
    }),
  );
});

test('a saved draft may be unfinished, but must be well formed', () => {
  const unfinished = withCharacter(firstPlan(DUEL), 4, { name: '', route: [] });
  expect(readDraft(unfinished)).toEqual(unfinished);
  for (const saved of [
    null,
    'plan',
    { crew: [1, 2, 3, null] },
    withCharacter(unfinished, 0, { hat: 'fez' }),
  ])
    expect(readDraft(saved)).toBeNull();
});

test('a tap snaps to the nearest cell, or to a station close by', () => {
  expect(snap([-0.7, 3.4])).toEqual([0, 3]);
  expect(snap([5.6, 3], [[5, 3]])).toEqual([5, 3]);
  expect(snap([5.9, 3], [[5, 3]])).toEqual([6, 3]);
});

test('a route grows by legal steps, and says what it lacks', () => {
  const route = extended([[1, 1]], [7, 1], 2);
  expect(route).toEqual(points('1,1 3,1 5,1 7,1'));
  expect(nextSteps([[0, 0]], 2)).toEqual(points('0,0 1,0 2,0 0,1 1,1 0,2'));
  expect(describeRoute(route, 2)).toMatch(/^Open: 2 more stops/);
  expect(describeRoute([...route, ...closingStops(route, 2)], 2)).toMatch(/^The loop closes/);
  const full = extended(Array(22).fill([0, 0]), [10, 10], 2);
  expect([full.length, nextSteps(full, 2)]).toEqual([24, []]);
  expect(describeRoute(full, 2)).toMatch(/^Too far/);
});

test('an open route is forecast as it will be once closed, without a jump to the start', () => {
  const forecastFor = (route) => {
    const alone = [1, 2, 3].reduce(
      (plan, index) => withCharacter(plan, index, { route: [] }),
      withCharacter(firstPlan(DUEL), 0, { route }),
    );
    const { total, note } = forecastOf(alone, DUEL, 0);
    return [total, note.replace(/[\u2068\u2069]/g, '')];
  };
  expect(forecastFor(points('3,5 4,4 5,3'))).toEqual([36, 'Pip makes 36 once the loop is closed']);
  expect(forecastFor(points('3,5 4,4 5,3 4,4'))).toEqual([36, 'Pip makes 36']);
  expect(forecastFor(points('3,5 5,5 7,5 9,5'))).toEqual([
    24,
    'Pip makes 24 once the loop is closed',
  ]);
  expect(forecastFor([...Array(20).fill([5, 3]), ...points('6,4 7,5 6,6 5,7')])).toEqual([
    0,
    'Pip needs a loop to score',
  ]);
});

test.each([[[4, 4]], [[10, 10]]])(
  'five figures in cell %j and their names do not overlap',
  (cell) => {
    const crowd = Array(5).fill(cell);
    expect(new Set(spread(crowd).map(({ centre }) => String(centre))).size).toBe(5);
    expect(new Set(nameSpots(crowd).map(String)).size).toBe(5);
  },
);
