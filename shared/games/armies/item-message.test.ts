import { expect, test } from 'vitest';
import { itemMessage } from './item-message.ts';
import { ITEMS } from './items.ts';

test('every standard item has a name that can be translated', () => {
  for (const { name } of ITEMS) expect(itemMessage(name).key).toBe(`item.${name}`);
});
