import { z } from 'zod';
import { fail, succeed, type Result } from '../../../engine/result.ts';
import { quote } from '../../../text/quote.ts';
import { validate, wholeNumber } from '../../../text/validate.ts';
import { itemTable, MAX_TABLE_SIZE } from '../item-table.ts';
import { banList, parseRules as parseBattleRules } from '../parse-rules.ts';
import { usableItems } from '../search/lineup.ts';
import { MAX_WINS, type Rules } from './rules.ts';

const MAX_GOLD = 1_000_000;

const schema = z.strictObject({
  items: itemTable,
  bans: banList.optional(),
  wins: wholeNumber(1, MAX_WINS),
  turnSeconds: wholeNumber(1, 3600),
  startGold: wholeNumber(0, MAX_GOLD),
  income: wholeNumber(0, MAX_GOLD),
  purse: wholeNumber(0, MAX_GOLD),
  stalls: wholeNumber(0, MAX_TABLE_SIZE),
});

export function parseRules(raw: unknown): Result<Rules> {
  const parsed = validate(schema, raw);
  if (!parsed.ok) return parsed;
  const { items, bans, ...numbers } = parsed.value;
  const unpriced = items.find(({ price }) => price === undefined);
  if (unpriced)
    return fail('ERR_BAD_REQUEST', `a market needs prices, and ${quote(unpriced.name)} has none`);
  const battleRules = parseBattleRules({ items, ...(bans && { bans }) });
  if (!battleRules.ok) return battleRules;
  const rules = { ...battleRules.value, ...numbers };
  return usableItems(rules).some(({ price = 0 }) => price <= rules.startGold)
    ? succeed(rules)
    : fail('ERR_BAD_REQUEST', `startGold: ${rules.startGold} buys no item, so nobody has an army`);
}
