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
  [[{ ...club, att: '5' }], '[0].att: expected number'],
  [[{ ...club, range: -1 }], '[0].range'],
  [[{ ...club, def: 0.5 }], '[0].def'],
  [[{ ...club, att: undefined, atk: 5 }], "unknown field 'atk'"],
  [[{ ...club, name: 'big club' }], 'one word'],
])('%j is refused', (table, words) => {
  expect(readItemTable(JSON.stringify(table))).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('broken JSON is refused with its line', () => {
  expect(readItemTable('[\n{ "name": "club",\n}]')).toEqual(refused('ERR_BAD_REQUEST', 'line 3'));
});
