import { expect, test } from 'vitest';
import { army } from '../../../../../shared/games/armies/testing/armies.ts';
import { differencesFrom } from './differences.ts';

test.each([
  [
    ['A shield axe', 'B rock'],
    [null, null],
  ],
  [
    ['A axe', 'B rock'],
    ['changed', null],
  ],
  [
    ['C spear', 'A axe shield', 'B rock'],
    ['changed', 'moved', 'moved'],
  ],
  [
    ['C rock', 'B rock'],
    ['changed', null],
  ],
  [
    ['B rock', 'A axe shield', 'C rock'],
    ['moved', 'moved', 'changed'],
  ],
])('the units of %j differ by %j', (units, differences) => {
  expect(differencesFrom(army('A axe shield', 'B rock'), army(...units))).toEqual(differences);
});
