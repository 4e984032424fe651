import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { parseLoadout } from './loadout.ts';
import { CLASSIC } from './rules.ts';
import { army } from './testing/armies.ts';

test('text and JSON give the same loadout', () => {
  for (const raw of ['Ana Wand armor', army('Ana WAND armor')]) {
    expect(valueOf(parseLoadout(raw, CLASSIC))).toEqual(army('Ana wand armor'));
  }
});

test.each([
  [null, 'ERR_BAD_REQUEST', 'army text or'],
  [{ units: [] }, 'ERR_UNIT_COUNT', 'not 0'],
  [army(...Array(6).fill('A axe')), 'ERR_UNIT_COUNT', 'not 6'],
  [army('A axe', 'B'), 'ERR_ITEM_COUNT', 'unit 2'],
  [army('A spoon'), 'ERR_WRONG_ITEM', 'spoon'],
  [army('A axe axe'), 'ERR_SLOTS', '4 slots'],
  [{ ...army('A axe'), hp: 999 }, 'ERR_BAD_REQUEST', "unknown field 'hp'"],
  [
    { units: [{ name: 'A', items: ['axe'], hp: 999 }] },
    'ERR_BAD_REQUEST',
    'units, entry 1: unknown',
  ],
  [{ units: [{ name: 'Sir A', items: ['axe'] }] }, 'ERR_BAD_REQUEST', 'one word'],
  [{ units: [{ name: 'A\0', items: ['axe'] }] }, 'ERR_BAD_REQUEST', 'control'],
  [{ units: [{ name: 'A', items: 'axe' }] }, 'ERR_BAD_REQUEST', 'units, entry 1, items'],
])('%j is refused', (raw, code, words) => {
  expect(parseLoadout(raw, CLASSIC)).toEqual(refused(code, words));
});
