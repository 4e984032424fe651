import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fight } from '../../../../../shared/games/armies/fight.ts';
import { anyArmy, army } from '../../../../../shared/games/armies/testing/armies.ts';
import { explain } from './reasons.ts';

const against = (mine, enemy) => explain(army(...mine), { enemy: army(...enemy) });

test('a win gives its round and the health that is left, and finds no fault', () => {
  expect(against(['A sword'], ['X dagger'])).toEqual({
    ending: { winner: 0, round: 12, standing: 1, health: 76 },
    reasons: [],
  });
});

test('a draw has no winner', () => {
  expect(against(['A sword'], ['X sword']).ending).toMatchObject({ winner: null, round: 15 });
});

test('a weapon that never attacked is named, but armour is not', () => {
  expect(against(['A sword', 'B rock dagger'], ['X dagger']).reasons).toEqual([
    { kind: 'unused', unit: 'B', item: 'dagger' },
  ]);
  expect(against(['A sword', 'B rock shield'], ['X dagger']).reasons).toEqual([]);
});

test('a weapon that defence cut to 1 is named, but a shield that hits for 1 is not', () => {
  expect(against(['A dagger'], ['X sword armor']).reasons).toEqual([
    { kind: 'minimum-damage', item: 'dagger', target: 'X', defence: 9 },
  ]);
  expect(against(['A sword shield'], ['X sword']).reasons).toEqual([]);
});

test('a defeat names the unit that waited longest, and the enemy that did most damage', () => {
  expect(against(['A sword', 'B sword'], ['X dagger', 'Y cannon']).reasons).toEqual([
    { kind: 'out-of-range', unit: 'B', rounds: 9 },
    { kind: 'strongest-enemy', enemy: 'Y', damage: 190 },
  ]);
});

test('the ending is the one that the judge finds', () => {
  fc.assert(
    fc.property(anyArmy(), anyArmy(), (mine, enemy) => {
      const { winner, round } = explain(mine, { enemy }).ending;
      expect({ winner, rounds: round }).toEqual(fight(mine, enemy));
    }),
    { seed: 1, numRuns: 50 },
  );
});
