import type { ErrorInfo } from '../../engine/result.ts';
import { message } from '../../text/message.ts';
import { quotedItem } from './item-message.ts';
import { totalOf, type Item } from './items.ts';
import type { Rules } from './rules.ts';

export const isBanned = (item: Item, rules: Rules): boolean =>
  rules.bans?.includes(item.name) ?? false;

/** `carried` is every item of one army. */
export const hasTooMany = (item: Item, carried: readonly Item[], rules: Rules): boolean =>
  carried.filter((other) => other === item).length > (rules.maxCopies ?? Infinity);

/** Negative when the army is over the budget, and infinite when there is none. */
export const budgetLeft = (carried: readonly Item[], rules: Rules): number =>
  (rules.budget ?? Infinity) - totalOf(carried, 'price');

/** For searches, which try too many armies to word what is wrong with each. */
export const keepsRestrictions = (carried: readonly Item[], rules: Rules): boolean =>
  !carried.some((item) => isBanned(item, rules) || hasTooMany(item, carried, rules)) &&
  budgetLeft(carried, rules) >= 0;

/** The first of the rules' bans and limits that an army breaks. */
export function brokenRestriction(carried: readonly Item[], rules: Rules): ErrorInfo | null {
  const banned = carried.find((item) => isBanned(item, rules));
  if (banned) {
    const item = quotedItem(banned.name);
    return { code: 'ERR_BANNED', ...message('armies.banned', 'these rules ban {item}', { item }) };
  }
  const repeated = carried.find((item) => hasTooMany(item, carried, rules));
  if (repeated) {
    const values = { max: rules.maxCopies ?? 0, item: quotedItem(repeated.name) };
    return {
      code: 'ERR_COPIES',
      ...message('armies.copies', 'an army may carry at most {max} of {item}', values),
    };
  }
  const left = budgetLeft(carried, rules);
  if (left >= 0) return null;
  const values = { cost: totalOf(carried, 'price'), excess: -left };
  return {
    code: 'ERR_BUDGET',
    ...message(
      'armies.overBudget',
      'the army costs {cost}, which is {excess} over the budget',
      values,
    ),
  };
}
