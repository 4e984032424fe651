import { z } from 'zod';
import { collect, fail, succeed, type Result } from '../../engine/result.ts';
import { message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';
import { schemaMessage } from '../../text/schema-message.ts';
import { validate } from '../../text/validate.ts';
import { quotedItem } from './item-message.ts';
import { itemTable, MAX_TABLE_SIZE } from './item-table.ts';
import { findItem } from './items.ts';
import { keepsRestrictions } from './restrictions.ts';
import { MAX_SLOTS, type Rules } from './rules.ts';

export const banList = z
  .array(z.string())
  .max(
    MAX_TABLE_SIZE,
    schemaMessage(
      message('armies.banCount', 'at most {max} items can be banned', { max: MAX_TABLE_SIZE }),
    ),
  );

const schema = z.strictObject({
  items: itemTable,
  budget: z.int().min(0).nullish(),
  bans: banList.optional(),
  maxCopies: z
    .int()
    .min(1, schemaMessage(message('armies.noCopies', 'allow at least 1 copy of an item')))
    .nullish(),
});

export function parseRules(raw: unknown): Result<Rules> {
  const parsed = validate(schema, raw);
  if (!parsed.ok) return parsed;
  const { items, budget } = parsed.value;

  const bans = collect(parsed.value.bans ?? [], (name) => {
    const item = findItem(items, name);
    return item
      ? succeed(item.name)
      : fail(
          'ERR_BAD_REQUEST',
          message('armies.unknownBan', 'bans: no item {name}', { name: quote(name) }),
        );
  });
  if (!bans.ok) return bans;
  const rules: Rules = parsed.value.bans
    ? { ...parsed.value, bans: [...new Set(bans.value)] }
    : parsed.value;

  const unpriced = items.find(({ price }) => price === undefined);
  if (typeof budget === 'number' && unpriced) {
    return fail(
      'ERR_BAD_REQUEST',
      message('armies.unpriced', 'a budget needs prices, and {item} has none', {
        item: quotedItem(unpriced.name),
      }),
    );
  }
  const allowsAnArmy = items.some(
    (item) => item.slots <= MAX_SLOTS && keepsRestrictions([item], rules),
  );
  return allowsAnArmy
    ? succeed(rules)
    : fail(
        'ERR_BAD_REQUEST',
        message('armies.nothingToTake', 'the bans and the budget leave no item to take'),
      );
}
