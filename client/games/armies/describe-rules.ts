import { ITEMS } from '../../../shared/games/armies/items.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';

export const hasOwnTable = ({ items }: Rules): boolean =>
  JSON.stringify(items) !== JSON.stringify(ITEMS);

export function describeRules(rules: Rules): string {
  const { budget = null, maxCopies = null, bans = [] } = rules;
  const limits = [
    budget !== null && `An army costs at most ${budget}.`,
    maxCopies !== null && `At most ${maxCopies} of each item.`,
    bans.length > 0 && `Banned: ${bans.join(', ')}.`,
    hasOwnTable(rules) && 'Custom item table.',
  ];
  return limits.filter(Boolean).join(' ') || 'Any items, at no cost.';
}
