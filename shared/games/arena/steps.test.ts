import { describe, expect, test } from 'vitest';
import { missilePath } from './room.ts';
import { STEPS } from './steps.ts';
import { DOWN, LEFT, scriptedRng, RIGHT, UP } from './testing/battles.ts';

const cell = (text) => text.split(',').map(Number);
const step = (move, from, enemy, ...rolls) =>
  STEPS[move](cell(from), cell(enemy), scriptedRng(...rolls)).join();

test.each([
  ['closes the larger gap, x', '3,4', '10,9', '4,4'],
  ['goes straight when lined up', '3,4', '3,9', '3,5'],
  ['closes the larger gap, y', '8,9', '7,2', '8,8'],
  ['takes x on a tie', '8,8', '5,5', '7,8'],
  ['stays beside the enemy', '3,4', '4,4', '3,4'],
  ['stays at a diagonal', '3,4', '4,5', '3,4'],
])('a pursuer %s', (_, from, enemy, to) => {
  expect(step('pursue', from, enemy)).toBe(to);
});

describe('a fleeing fighter', () => {
  test('slides along a wall, either way', () => {
    expect([0, 1].map((roll) => step('flee', '1,5', '2,5', roll))).toEqual(['1,4', '1,6']);
  });

  test('takes the farthest neighbour', () => {
    expect(step('flee', '5,5', '6,5', 0)).toBe('4,5');
    expect(step('flee', '1,1', '2,1', 0)).toBe('1,2');
  });

  test('stays when no neighbour is farther', () => {
    expect(step('flee', '1,1', '2,2')).toBe('1,1');
  });
});

test.each([
  ['goes up', '5,5', '9,9', UP, '5,4'],
  ['goes down', '5,5', '9,9', DOWN, '5,6'],
  ['goes left', '5,5', '9,9', LEFT, '4,5'],
  ['goes right', '5,5', '9,9', RIGHT, '6,5'],
  ['rebounds from a wall', '12,5', '9,9', RIGHT, '11,5'],
  ['rebounds from the enemy', '5,5', '5,4', UP, '5,6'],
  ['stays between a wall and the enemy', '1,5', '2,5', LEFT, '1,5'],
])('a wanderer %s', (_, from, enemy, roll, to) => {
  expect(step('wander', from, enemy, roll)).toBe(to);
});

test.each([
  ['2,2', '5,3', '3,2 4,3 5,3'],
  ['5,5', '7,6', '6,6 7,6'],
  ['5,5', '3,4', '4,4 3,4'],
  ['5,5', '5,1', '5,4 5,3 5,2 5,1'],
])('a missile from %s to %s crosses %s', (from, to, path) => {
  expect(missilePath(cell(from), cell(to)).join(' ')).toBe(path);
});
