import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test } from 'vitest';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import { army } from '../../../shared/games/armies/testing/armies.ts';
import { messages } from '../../i18n/runtime.tsx';
import { errorText } from '../../i18n/translate.ts';
import { checkDraft } from './builder/draft.ts';
import { itemName } from './item-name.ts';
import { ItemIds } from './ItemIds.tsx';

const CATALOGUE = {
  'item.axe': ['AXE'],
  'armies.quotedItem': ['«', ['item'], '»'],
  'armies.banned': ['BANNED ', ['item']],
  'armies.copies': [['max'], ' OF ', ['item']],
  'armies.itemSize': [['item'], '=', ['slots']],
  'armies.slotsOfTwo': [['first'], ' ', ['second']],
  'general.at': [['cause']],
};

const translate = () => Object.assign(messages, CATALOGUE);
afterEach(() => Object.keys(CATALOGUE).forEach((key) => Reflect.deleteProperty(messages, key)));

test('a standard item is translated, and a custom one keeps its name', () => {
  translate();
  expect(['axe', 'spoon'].map(itemName)).toEqual(['AXE', 'spoon']);
});

test.each([
  [{ bans: ['axe'] }, ['A axe'], 'BANNED «AXE».'],
  [{ maxCopies: 1 }, ['A axe', 'B axe'], '1 OF «AXE».'],
  [{}, ['A axe axe'], 'AXE=2 AXE=2.'],
])("under %j, an error names the item in the page's language", (limits, units, text) => {
  translate();
  expect(errorText(checkDraft(army(...units), { items: ITEMS, ...limits }).error)).toBe(text);
});

test('ids are listed only where they differ from the names', () => {
  const render = () => renderToStaticMarkup(createElement(ItemIds, { items: ITEMS }));
  expect(render()).toBe('');
  translate();
  expect(render().match(/AXE|<code.*?code>/g)).toEqual(['AXE', '<code translate="no">axe</code>']);
});
