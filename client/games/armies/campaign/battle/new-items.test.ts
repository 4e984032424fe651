import { expect, test } from 'vitest';
import { army } from '../../../../../shared/games/armies/testing/armies.ts';
import { carriersOf } from './new-items.ts';

const ARMY = army('a sword shield', 'b rock', 'c spear rock', 'd crossbow');

test.each([
  [[], [false, false, false, false]],
  [
    ['shield', 'sword', 'crossbow'],
    [true, false, false, true],
  ],
  [['rock'], [false, false, true, false]],
  [
    ['rock', 'spear'],
    [false, false, true, false],
  ],
])('buying %j marks one carrier for each purchase', (bought, marked) => {
  expect(carriersOf(ARMY, bought)).toEqual(marked);
});
