import { expect, test } from 'vitest';
import { findItem, ITEMS } from '../../../../shared/games/armies/items.ts';
import { BUDGET, PRESETS } from '../../../../shared/games/armies/rules.ts';
import { army } from '../../../../shared/games/armies/testing/armies.ts';
import { planEquip, stallsFor } from './equip.ts';

function give(item, units, rules = PRESETS.classic) {
  const { items, refusal } = planEquip(findItem(rules.items, item), army(...units), 0, rules);
  return refusal ?? items.map(({ name }) => name).join(' ');
}

test.each([
  ['sword', 'shield', 'sword shield'],
  ['sword shield', 'spear', 'spear shield'],
  ['shield sword', 'aura', 'aura sword'],
  ['sword dagger', 'spear', 'sword spear'],
  ['sword shield', 'sword', 'sword sword'],
  ['sword shield', 'axe', 'axe'],
  ['axe', 'rock', 'rock'],
  ['axe', 'axe', 'Already carried'],
])('a unit with %s that is given %s: %s', (carried, item, expected) => {
  expect(give(item, [`A ${carried}`])).toBe(expected);
});

test('the other item is replaced if only that keeps to the budget', () => {
  expect(give('sword', ['A dagger aura', 'B wand armor'], BUDGET)).toBe('dagger sword');
});

test('items that fill no slot still count towards the two that a unit carries', () => {
  const items = [...ITEMS, { name: 'ring', att: 0, def: 1, slots: 0, range: 0, radius: 0 }];
  expect(give('ring', ['A sword shield'], { items })).toBe('sword ring');
});

test('a stall closes only if no unit can take its item, and gives the smallest overrun', () => {
  const full = army('A dagger rock', 'B cannon', 'C axe', 'D axe', 'E spear rock');
  const refusals = stallsFor(full, undefined, BUDGET)
    .filter(({ refusal }) => refusal !== null)
    .map(({ item, refusal }) => `${item.name}: ${refusal}`);
  expect(refusals).toEqual(['wand: 3 over the budget', 'cannon: 7 over the budget']);
});
