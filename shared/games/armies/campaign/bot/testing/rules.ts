import fc from 'fast-check';
import { MAX_TABLE_SIZE } from '../../../item-table.ts';
import { anyRules as anyBattleRules } from '../../../testing/rules.ts';
import { parseRules } from '../../parse-rules.ts';
import { MAX_WINS, STANDARD } from '../../rules.ts';

const gold = fc.oneof(fc.nat(20), fc.constantFrom(0, 1_000_000));

/** Any rules that a campaign could be created with, but for the size of the item table. */
export const anyRules = fc
  .tuple(
    anyBattleRules,
    fc.record({
      wins: fc.integer({ min: 1, max: 3 }),
      startGold: gold,
      income: gold,
      purse: gold,
      stalls: fc.oneof(fc.nat(8), fc.constantFrom(0, MAX_TABLE_SIZE)),
    }),
  )
  .map(([{ items, bans }, numbers]) => ({ ...STANDARD, items, bans, ...numbers }))
  .filter((rules) => parseRules(rules).ok);

export const LARGEST_RULES = {
  ...STANDARD,
  items: Array.from({ length: MAX_TABLE_SIZE }, (_, index) => ({
    name: `item${index}`,
    att: index % 17,
    def: index % 11,
    slots: index % 3,
    range: index % 5,
    radius: index % 7,
    price: index,
  })),
  wins: MAX_WINS,
  startGold: 1_000_000,
  income: 1_000_000,
  purse: 1_000_000,
  stalls: MAX_TABLE_SIZE,
};
