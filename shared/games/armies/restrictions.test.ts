import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { ITEMS } from './items.ts';
import { parseLoadout } from './loadout.ts';
import { parseRules } from './parse-rules.ts';
import { BUDGET, CLASSIC } from './rules.ts';
import { army } from './testing/armies.ts';

const rulesWith = (changes) => valueOf(parseRules({ items: ITEMS, ...changes }));

test.each([
  [
    BUDGET,
    ['A wand', 'B fireball'],
    ['A wand', 'B cannon'],
    'ERR_BUDGET',
    'costs 25, which is 1 over',
  ],
  [rulesWith({ bans: ['WAND'] }), ['A cannon'], ['A rock wand'], 'ERR_BANNED', "'wand'"],
  [
    rulesWith({ maxCopies: 2 }),
    ['A rock rock'],
    ['A rock rock', 'B rock'],
    'ERR_COPIES',
    "2 of 'rock'",
  ],
])(
  'case %#: a limit holds exactly, for JSON and for text',
  (rules, allowed, forbidden, code, words) => {
    for (const write of [(lines) => army(...lines), (lines) => lines.join('\n')]) {
      expect(valueOf(parseLoadout(write(allowed), rules))).toEqual(army(...allowed));
      expect(parseLoadout(write(forbidden), rules)).toEqual(refused(code, words));
      expect(parseLoadout(write(forbidden), CLASSIC).ok).toBe(true);
    }
  },
);

test('a refusal gives a page the key of a standard item, and a custom one as it is', () => {
  const items = [...ITEMS, { ...ITEMS[0], name: 'spoon' }];
  const rules = rulesWith({ items, bans: ['wand', 'spoon'] });
  const itemIn = (text) => parseLoadout(text, rules).error.values.item;
  expect(itemIn('A wand')).toMatchObject({
    message: "'wand'",
    values: { item: { key: 'item.wand' } },
  });
  expect(itemIn('A spoon')).toEqual({ message: "'spoon'" });
});

test.each([
  [{ bans: ['spoon'] }, "no item 'spoon'"],
  [{ bans: ITEMS.map(({ name }) => name) }, 'leave no item'],
  [{ budget: 0 }, 'leave no item'],
  [{ budget: 2.5 }, 'budget'],
  [{ maxCopies: 0 }, 'maxCopies'],
  [{ budget: 9, items: [{ ...ITEMS[0], price: undefined }] }, "needs prices, and 'wand' has none"],
])('rules changed by %j are refused', (changes, words) => {
  expect(parseRules({ items: ITEMS, ...changes })).toEqual(refused('ERR_BAD_REQUEST', words));
});
