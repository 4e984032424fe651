import { z } from 'zod';
import { collect, fail, succeed, type Result } from '../../engine/result.ts';
import { quote } from '../../text/quote.ts';
import { validate } from '../../text/validate.ts';
import { itemTable, MAX_TABLE_SIZE } from './item-table.ts';
import { findItem } from './items.ts';
import { brokenRestriction } from './restrictions.ts';
import { MAX_SLOTS, type Rules } from './rules.ts';

export const banList = z
  .array(z.string())
  .max(MAX_TABLE_SIZE, `at most ${MAX_TABLE_SIZE} items can be banned`);

const schema = z.strictObject({
  items: itemTable,
  budget: z.int().min(0).nullish(),
  bans: banList.optional(),
  maxCopies: z.int().min(1, 'allow at least 1 copy of an item').nullish(),
});

export function parseRules(raw: unknown): Result<Rules> {
  const parsed = validate(schema, raw);
  if (!parsed.ok) return parsed;
  const { items, budget } = parsed.value;

  const bans = collect(parsed.value.bans ?? [], (name) => {
    const item = findItem(items, name);
    return item ? succeed(item.name) : fail('ERR_BAD_REQUEST', `bans: no item ${quote(name)}`);
  });
  if (!bans.ok) return bans;
  const rules: Rules = parsed.value.bans
    ? { ...parsed.value, bans: [...new Set(bans.value)] }
    : parsed.value;

  const unpriced = items.find(({ price }) => price === undefined);
  if (typeof budget === 'number' && unpriced) {
    return fail('ERR_BAD_REQUEST', `a budget needs prices, and ${quote(unpriced.name)} has none`);
  }
  const allowsAnArmy = items.some(
    (item) => item.slots <= MAX_SLOTS && !brokenRestriction([item], rules),
  );
  return allowsAnArmy
    ? succeed(rules)
    : fail('ERR_BAD_REQUEST', 'the bans and the budget leave no item to take');
}
