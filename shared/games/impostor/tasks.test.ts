import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRng } from '../../engine/rng.ts';
import { SEED } from '../../testing/seeds.ts';
import { movesIn, placeIn } from './cycle.ts';
import { distance } from './grid.ts';
import { drawTask, inputOf, resultOf } from './tasks.ts';
import { points } from './testing/plans.ts';

test.each([
  [{ role: 'Rotator', size: 3 }, '31 21 11\n32 22 12\n33 23 13'],
  [{ role: 'Decoder', code: '12_-5_30' }, '37'],
  [
    { role: 'Decoder', code: '9007199254740993_-1_1000000000000000000000' },
    '1000009007199254740992',
  ],
  [{ role: 'Invertor', items: ['1', '2', '3', '4'] }, '2 1 4 3'],
  [{ role: 'Invertor', items: ['7', '8', '9'] }, '9 8 7'],
])('the result of %j', (task, result) => {
  expect(resultOf(task)).toBe(result);
});

test('rows and columns are joined as text, also beyond 9', () => {
  const rows = resultOf({ role: 'Rotator', size: 10 }).split('\n');
  expect(rows.at(-1)).toBe('1010 910 810 710 610 510 410 310 210 110');
});

test('inverting twice gives the list back', () => {
  const invert = (items) => resultOf({ role: 'Invertor', items }).split(' ');
  fc.assert(
    fc.property(fc.array(fc.integer().map(String), { minLength: 1 }), (items) => {
      expect(invert(invert(items))).toEqual(items);
    }),
  );
});

test.each([
  ['Rotator', /^[2-4]$/],
  ['Decoder', /^\d\d?(_\d\d?){2,4}$/],
  ['Invertor', /^\d( \d){3,6}$/],
])('the seeded inputs of a %s keep their bounds', (role, shape) => {
  const rng = createRng(SEED);
  for (let draw = 0; draw < 200; draw++) expect(inputOf(drawTask(role, rng))).toMatch(shape);
});

test('a route of three points visits 1, 2, 0, 1, 2', () => {
  expect([1, 2, 3, 4, 5].map((cycle) => placeIn([0, 1, 2], cycle))).toEqual([1, 2, 0, 1, 2]);
});

test.each([
  ['the highest index of a tie', '1,1 2,0 2,1', [], { victim: 1, distance: 2 }],
  ['the nearest', '1,0 2,0 1,1', [], { victim: 0, distance: 1 }],
  ['only the living', '1,1 2,0 2,1', [1], { victim: 0, distance: 2 }],
  ['nobody out of range', '2,1 0,3', [], null],
])('an impostor at (0,0) with range 2 kills %s', (_, places, dead, kill) => {
  const crew = points(places).map((place) => ({ route: [place] }));
  const chase = { crew, impostor: { route: [[0, 0]] }, killRange: 2, distance };
  expect(movesIn(chase, 1, (index) => !dead.includes(index)).kill).toEqual(kill);
});
