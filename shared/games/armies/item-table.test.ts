import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { readItemTable } from './item-table.ts';
import { ITEMS } from './items.ts';

const club = { name: 'club', att: 5, def: 0, slots: 1, range: 0, radius: 0 };

test('the built-in table reads back unchanged', () => {
  expect(valueOf(readItemTable(JSON.stringify(ITEMS)))).toEqual(ITEMS);
});

test.each([
  [{ items: [club] }, 'an item table is a list'],
  [[], 'needs an item that fits'],
  [[{ ...club, slots: 3 }], 'needs an item that fits'],
  [[club, { ...club, name: 'Club' }], "'Club' is listed twice"],
  [[{ ...club, att: '5' }], 'entry 1, att: must be a whole number from 0 to 1000000'],
  [[{ ...club, range: -1 }], 'entry 1, range'],
  [[{ ...club, def: 0.5 }], 'entry 1, def'],
  [[{ ...club, att: undefined, atk: 5 }], "unknown field 'atk'"],
  [[{ ...club, name: 'big club' }], 'one word'],
])('%j is refused', (table, words) => {
  expect(readItemTable(JSON.stringify(table))).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('a table holds 100 items, and a longer one is rejected', () => {
  const table = Array.from({ length: 101 }, (_, index) => ({ ...club, name: `club${index}` }));
  expect(valueOf(readItemTable(JSON.stringify(table.slice(1))))).toHaveLength(100);
  expect(readItemTable(JSON.stringify(table))).toEqual(
    refused('ERR_BAD_REQUEST', 'an item table has at most 100 items'),
  );
});

test('broken JSON is refused with its line', () => {
  expect(readItemTable('[\n{ "name": "club",\n}]')).toEqual(refused('ERR_BAD_REQUEST', 'line 3'));
});
