import type { ErrorInfo } from '../../engine/result.ts';
import { quote } from '../../text/quote.ts';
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

/** The first of the rules' bans and limits that an army breaks. */
export function brokenRestriction(carried: readonly Item[], rules: Rules): ErrorInfo | null {
  const banned = carried.find((item) => isBanned(item, rules));
  if (banned) return { code: 'ERR_BANNED', message: `these rules ban ${quote(banned.name)}` };
  const repeated = carried.find((item) => hasTooMany(item, carried, rules));
  if (repeated) {
    const message = `an army may carry at most ${rules.maxCopies ?? 0} of ${quote(repeated.name)}`;
    return { code: 'ERR_COPIES', message };
  }
  const left = budgetLeft(carried, rules);
  if (left >= 0) return null;
  const message = `the army costs ${totalOf(carried, 'price')}, which is ${-left} over the budget`;
  return { code: 'ERR_BUDGET', message };
}
