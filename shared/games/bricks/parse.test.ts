import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { parseLoadout } from './kit.ts';
import { parseInput } from './parse-input.ts';
import { parseRules } from './parse-rules.ts';
import { STANDARD } from './rules.ts';

test('a loadout is an object or the name of a starting bonus', () => {
  for (const raw of [{ kit: 'ammo' }, 'ammo\n'])
    expect(valueOf(parseLoadout(raw))).toEqual({ kit: 'ammo' });
});

test.each([
  [{ kit: 'laser' }, 'reach or ammo'],
  [{ kit: 'ammo', lives: 9 }, 'lives'],
  [null, '{ kit }'],
  [['ammo'], '{ kit }'],
])('the loadout %j is refused', (raw, words) => {
  expect(parseLoadout(raw)).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('an input may hold all its fields', () => {
  const input = { move: -1, aim: 40, launch: true, shoot: true };
  expect(valueOf(parseInput(input))).toEqual(input);
});

test.each([
  [{}, 'needs'],
  [{ move: 2 }, 'move'],
  [{ aim: 41 }, 'aim'],
  [{ aim: 1.5 }, 'aim'],
  [{ shoot: false }, 'shoot'],
  [{ aim: 3, score: 9 }, 'unknown field'],
])('the input %j is refused', (raw, words) => {
  expect(parseInput(raw)).toEqual(refused('ERR_BAD_REQUEST', words));
});

test.each([
  [{ raceTicks: 5001 }, 'raceTicks'],
  [{ soloTicks: 49 }, 'soloTicks'],
  [{ lives: 0 }, 'lives'],
  [{ speeds: [70, 90, 201] }, 'speeds, entry 3'],
  [{ points: [10] }, 'points'],
  [{ widths: { normal: 7, reach: 10, wide: 14 } }, 'widths.normal'],
  [{ widths: { normal: 8, reach: 16, wide: 14 } }, 'widest'],
  [{ gravity: 1 }, 'unknown field'],
])('rules with %j are refused', (changes, words) => {
  expect(parseRules({ ...STANDARD, ...changes })).toEqual(refused('ERR_BAD_REQUEST', words));
});
