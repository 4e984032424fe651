import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ITEMS } from '../../../../shared/games/armies/items.ts';
import { anyArmy } from '../../../../shared/games/armies/testing/armies.ts';
import { boundsOf } from '../../../art/bounds.ts';
import { artNameOf } from './item-art.ts';
import { figureOf } from './unit-figure.ts';

test('a standard item keeps its drawing, under any spelling and under a new name', () => {
  for (const item of ITEMS) {
    expect(artNameOf(item.name.toUpperCase())).toBe(item.name);
    expect(artNameOf({ ...item, name: 'constructor' })).toBe(item.name);
  }
});

test.each([
  ['sword', { att: 900, def: 100, slots: 1, range: 0, radius: 0 }],
  ['cannon', { att: 40, def: 0, slots: 2, range: 9, radius: 9 }],
  ['crossbow', { att: 6, def: 0, slots: 2, range: 4, radius: 0 }],
  ['aura', { att: 0, def: 1_000_000, slots: 1, range: 0, radius: 0 }],
  ['rock', { att: 2, def: 0, slots: 1, range: 2, radius: 0 }],
])('a custom item looks like a %s when its numbers are %j', (name, numbers) => {
  expect(artNameOf({ name: 'thing', ...numbers })).toBe(name);
});

test('every item changes how its unit looks, whatever else the unit carries', () => {
  const drawn = (name, items) => JSON.stringify(figureOf({ name, items }, 0).draw());
  fc.assert(
    fc.property(anyArmy(), ({ units: [{ name, items }] }) => {
      for (const slot of items.keys())
        expect(drawn(name, items)).not.toBe(drawn(name, items.toSpliced(slot, 1)));
      const { top, bottom } = boundsOf(figureOf({ name, items }, 0).draw());
      expect(bottom - top).toBeGreaterThan(120);
      expect(bottom - top).toBeLessThan(200);
    }),
  );
});
