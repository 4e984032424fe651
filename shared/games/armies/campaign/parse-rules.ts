import { z } from 'zod';
import { fail, failAt, succeed, type Result } from '../../../engine/result.ts';
import { message } from '../../../text/message.ts';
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
    return fail(
      'ERR_BAD_REQUEST',
      message('campaign.unpriced', 'a market needs prices, and {item} has none', {
        item: quote(unpriced.name),
      }),
    );
  const battleRules = parseBattleRules({ items, ...(bans && { bans }) });
  if (!battleRules.ok) return battleRules;
  const rules = { ...battleRules.value, ...numbers };
  const gold = rules.startGold;
  if (usableItems(rules).some(({ price = 0 }) => price <= gold)) return succeed(rules);
  const cause = message('campaign.buysNothing', '{gold} buys no item, so nobody has an army', {
    gold,
  });
  return failAt('startGold', fail('ERR_BAD_REQUEST', cause));
}
